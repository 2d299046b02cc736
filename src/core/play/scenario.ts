import type { LevelFile } from '../formats/level-file';
import { type Expectation, GONE } from '../formats/level-tests';
import type { Command } from '../sim/command';
import type { GameEvent } from '../sim/events';
import { hashState } from '../sim/hash';
import type { Level } from '../sim/level';
import { type Report, reportOf } from '../sim/report';
import type { State } from '../sim/state';
import { begin, step } from '../sim/step';

/** What `lockstep run --json` prints. */
export interface Outcome extends Report {
  /** The kinds that the last command raised, each once. */
  events: GameEvent['kind'][];
  hash: string;
}

/** Plays commands from the start of a level, with no view. */
export function playMoves(level: Level, moves: readonly Command[]): { state: State; outcome: Outcome } {
  const state = begin(level);
  return { state, outcome: { ...playOn(state, moves), hash: hashState(state) } };
}

/** The faults of each of a level's tests. They share one state, since a large one is slow to make. */
export function runTests({ level, tests }: LevelFile): { name: string; faults: string[] }[] {
  const state = begin(level);
  const start = { words: state.words.slice() };
  return tests.map(({ name, moves, expect }) => {
    state.flip(state.deltaTo(start));
    return { name, faults: mismatches(expect, playOn(state, moves)) };
  });
}

function playOn(state: State, moves: readonly Command[]): Omit<Outcome, 'hash'> {
  let last: readonly GameEvent[] = [];
  for (const command of moves) last = step(state, command).events;
  // Sorted, since the order of events follows the order of `things`, which must not show.
  return { ...reportOf(state), events: [...new Set(last.map(({ kind }) => kind))].sort() };
}

/** One line for each way in which an outcome misses an expectation; none if the test passes. */
export function mismatches(expect: Expectation, outcome: Omit<Outcome, 'hash'>): string[] {
  const { creatures = {}, pack = {}, wounds = {}, events = [], ...counters } = expect;
  const raised = outcome.events.join(', ') || 'none';
  return [
    ...differences('', counters, outcome),
    ...differences('pack.', pack, outcome.pack),
    ...differences('wounds.', wounds, outcome.wounds),
    ...Object.entries(creatures).flatMap(([id, pose]) => {
      const living = Object.hasOwn(outcome.creatures, id) ? outcome.creatures[id] : undefined;
      if (pose !== GONE) return differences(`creatures.${id}.`, pose, living);
      return living ? [`creatures.${id}: expected ${GONE}, got one at ${show(living.at)}`] : [];
    }),
    ...events.filter((kind) => !outcome.events.includes(kind)).map((kind) => `events: expected ${kind}, got ${raised}`),
  ];
}

function differences<Shape extends object>(prefix: string, expected: Partial<Shape>, actual?: Shape): string[] {
  return Object.entries(expected).flatMap(([key, value]) => {
    const [wanted, got] = [value, actual?.[key as keyof Shape]].map(show);
    return wanted === got ? [] : [`${prefix}${key}: expected ${wanted}, got ${got}`];
  });
}

const show = (value: unknown): string => (Array.isArray(value) ? `[${value.join(', ')}]` : String(value ?? 'nothing'));
