import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Path } from 'rot-js';
import { parseCommands } from '../../src/core/formats/commands';
import { readLevel } from '../../src/core/formats/level-file';
import type { GameEvent } from '../../src/core/sim/events';
import type { State } from '../../src/core/sim/state';
import { begin, step } from '../../src/core/sim/step';
import { WALL } from '../../src/core/sim/tile';
import { median, printRow, timed } from './figures';
import { lattice, movingAiRows, type Rows, scatterBodies, withStart } from './maps';

/** Round a square, so that the player moves on every turn. */
const ROUND = parseCommands('e e s s w w n n');
const TURNS = 24;
const WARM_UPS = 3;

interface Trial {
  rows: Rows;
  kinds: string[];
  things?: object[];
  /** Event kinds that the trial is there to raise. */
  raises?: GameEvent['kind'][];
}

const SIZES: Record<string, number> = { hulk: 2, colossus: 3 };
const many = (count: number, ...kinds: string[]): string[] =>
  Array.from({ length: count }, (_, i) => kinds[i % kinds.length]);

/** The corner of an open 3×3 near the middle. */
function startOf(rows: Rows): [number, number] {
  const y = (rows.length >> 1) + 2;
  const isOpen = (x: number): boolean => [0, 1, 2].every((dy) => rows[y + dy].slice(x, x + 3) === '...');
  let x = y;
  while (!isOpen(x)) x++;
  return [x, y];
}

/** The median time of a whole turn. `beside` runs after each, untimed. */
function timeTurns({ rows, kinds, things = [], raises = [] }: Trial, beside?: (state: State) => void): number {
  const start = startOf(rows);
  const places = scatterBodies(
    rows,
    kinds.map((kind) => SIZES[kind] ?? 1),
    start,
    TURNS + 8,
  );
  const creatures = kinds.map((kind, i) => ({ kind, at: places[i] }));
  const { level } = readLevel({ hearts: 99, map: withStart(rows, ...start), things: [...creatures, ...things] });
  const play = (afterEach?: (state: State) => void): number[] => {
    const state = begin(level);
    const raised = new Set<string>();
    const times = Array.from({ length: TURNS }, (_, turn) => {
      const from = state.player;
      let events: readonly GameEvent[] = [];
      const ms = timed(() => ({ events } = step(state, ROUND[turn % ROUND.length])));
      assert(state.turn === turn + 1 && state.player !== from, 'each turn must pass, and the player move');
      assert(events.filter(({ kind }) => kind === 'move').length > kinds.length / 2, 'most creatures must move');
      for (const { kind } of events) raised.add(kind);
      afterEach?.(state);
      return ms;
    });
    for (const kind of raises) assert(raised.has(kind), `the trial must raise ${kind}`);
    return times;
  };
  for (let i = 0; i < WARM_UPS; i++) play();
  return median(play(beside));
}

/** One map from the player, shared by every chaser, as rot-js intends. It is spared turning costs and collisions. */
function rotTurn(state: State): void {
  const { grid, tiles, level, player } = state;
  const isPassable = (x: number, y: number): boolean => (tiles[grid.cell(x, y)] & WALL) === 0;
  const routes = new Path.Dijkstra(grid.x(player), grid.y(player), isPassable, { topology: 4 });
  for (const creature of level.creatures.keys())
    routes.compute(...grid.point(state.bodies.placeOf(creature)), () => {});
}

function againstRot(name: string, trial: Trial, fasterBy?: number): void {
  const theirs: number[] = [];
  const ms = timeTurns(trial, (state) => {
    if (state.turn % 3 === 0) theirs.push(timed(() => rotTurn(state)));
  });
  printRow({ name, ms, against: 'rot-js', againstMs: median(theirs), fasterBy });
}

/** Three builds, timber across some doorways, and a plate on the player's round that works doors all over the map. */
function mixedTrial(): Trial {
  const rows = lattice(512, 3).map((row, y) => (y % 24 === 8 ? row.replace(/\.{3}(#{5}\.{3})/g, '===$1') : row));
  const doors = Array.from({ length: 100 }, (_, i) => ({
    kind: 'door',
    id: `d${i}`,
    at: [12 + 48 * (i % 10), 16 + 48 * Math.floor(i / 10)],
    side: 'north',
    open: true,
  }));
  const [x, y] = startOf(rows);
  const plates = [
    [x + 1, y],
    [x + 2, y + 1],
    [x + 1, y + 2],
    [x, y + 1],
  ].map((at, i) => ({
    kind: 'plate',
    at,
    opens: doors.filter((_, door) => door % 4 === i).map(({ id }) => id),
  }));
  return {
    rows,
    kinds: many(1000, 'chaser', 'hulk', 'colossus'),
    things: [...doors, ...plates],
    raises: ['door', 'smash'],
  };
}

export function benchTurns(mapPaths: string[]): void {
  const chasers = many(1000, 'chaser');
  againstRot('turn: 1,000 chasers, 512×512 lattice', { rows: lattice(512), kinds: chasers }, 15);
  againstRot('turn: 64 chasers, 128×128 lattice', { rows: lattice(128), kinds: many(64, 'chaser') }, 15);
  for (const path of mapPaths) {
    const rows = movingAiRows(readFileSync(path, 'utf8'));
    againstRot(`turn: 1,000 chasers, ${basename(path)}`, { rows, kinds: chasers }, 15);
  }
  againstRot('turn: 1,000 of three sizes, moving doors, falling walls', mixedTrial());
}
