import assert from 'node:assert/strict';
import { CREATURES, type Species } from '../../src/core/content/creatures';
import { parseCommands } from '../../src/core/formats/commands';
import { readLevel } from '../../src/core/formats/level-file';
import type { GameEvent } from '../../src/core/sim/events';
import type { Level } from '../../src/core/sim/level';
import type { State } from '../../src/core/sim/state';
import { begin, step } from '../../src/core/sim/step';
import { timed } from './figures';
import { type Rows, scatterBodies, withStart } from './maps';

/** Round a square, so that the player moves on every turn. */
export const ROUND = parseCommands('e e s s w w n n');
const TURNS = 24;

export interface Trial {
  rows: Rows;
  /** Each is given a seeded place, well away from the player. */
  creatures: { kind: string; asleep?: boolean }[];
  things?: object[];
  /** The fewest that must move on each turn. Without it, most of those that are awake. */
  moving?: number;
  /** Event kinds that the trial is there to raise. */
  raises?: GameEvent['kind'][];
}

export const many = (count: number, ...kinds: string[]): Trial['creatures'] =>
  Array.from({ length: count }, (_, i) => ({ kind: kinds[i % kinds.length] }));

/** The corner of an open 3×3 near the middle. */
export function startOf(rows: Rows): [number, number] {
  const y = (rows.length >> 1) + 2;
  const isOpen = (x: number): boolean => [0, 1, 2].every((dy) => rows[y + dy].slice(x, x + 3) === '...');
  let x = y;
  while (!isOpen(x)) x++;
  return [x, y];
}

const speciesOf = (kind: string): Species => CREATURES.find(({ name }) => name === kind) as Species;
/** The side of the square that it is given: room for a pond, a wall, a tail or a round of stations. */
const plotOf = ({ size = 1, habitat, parts, commutes }: Species): number =>
  habitat || commutes || parts?.count === 'tail' ? 4 : size;

export const levelOf = (trial: Trial): Level => readLevel(fileOf(trial)).level;

export function fileOf({ rows, creatures, things = [] }: Trial): object {
  const start = startOf(rows);
  const plots = creatures.map(({ kind }) => plotOf(speciesOf(kind)));
  const places = scatterBodies(rows, plots, start, Math.min(TURNS + 8, rows.length / 3));
  const cells = rows.map((row) => [...row]);
  const placed = creatures.map((creature, i) => {
    const { habitat, commutes, parts } = speciesOf(creature.kind);
    const [x, y] = places[i];
    for (let cell = 0; habitat && cell < 16; cell++)
      cells[y + (cell >> 2)][x + (cell & 3)] = habitat === 'wall' ? '#' : '~';
    const stations = commutes && { stations: [[x + 3, y + 3], places[i]] };
    return { ...creature, at: places[i], ...stations, ...(parts?.count === 'tail' && { tail: 'eeesswww' }) };
  });
  const map = withStart(
    cells.map((row) => row.join('')),
    ...start,
  );
  return { hearts: 99, map, things: [...placed, ...things] };
}

/** Returns a function that plays the trial from its start, and returns the time of each turn. */
export function player(trial: Trial): (afterEach?: (state: State) => void) => number[] {
  const level = levelOf(trial);
  const { creatures, raises = [], moving = creatures.filter(({ asleep }) => !asleep).length / 2 } = trial;
  return (afterEach) => {
    const state = begin(level);
    const raised = new Set<string>();
    const times = Array.from({ length: Math.min(TURNS, trial.rows.length / 4) }, (_, turn) => {
      const from = state.player;
      let events: readonly GameEvent[] = [];
      const ms = timed(() => ({ events } = step(state, ROUND[turn % ROUND.length])));
      assert(state.turn === turn + 1 && state.player !== from, 'each turn must pass, and the player move');
      assert(events.filter(({ kind }) => kind === 'move').length > moving, 'most creatures must move');
      for (const { kind } of events) raised.add(kind);
      afterEach?.(state);
      return ms;
    });
    for (const kind of raises) assert(raised.has(kind), `the trial must raise ${kind}`);
    return times;
  };
}
