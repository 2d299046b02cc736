import fc from 'fast-check';
import { test } from 'vitest';
import { readLevel } from '../../formats/level-file';
import { begin, step } from '../step';
import { RUNS } from './arbitrary-level';

/** A seeded property test: arbitraries, and then the check. */
export const holds = (name, ...rest) => test(name, { timeout: 900_000 }, () => fc.assert(fc.property(...rest), RUNS));

/** The state at the start and after each command. It is one object, changed in place. */
export function* statesOf(file, moves) {
  const state = begin(readLevel(file).level);
  yield state;
  for (const command of moves) {
    step(state, command);
    yield state;
  }
}
