import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLevel } from '../formats/level-file';
import { runsOf } from '../formats/testing/fuzz';
import { commands, levelFile } from '../sim/testing/arbitrary-level';
import { playMoves, runTests } from './scenario';

test('no test of a level is swayed by the one before it', { timeout: 900_000 }, () => {
  const property = fc.property(levelFile, commands, commands, (data, first, second) => {
    const file = readLevel(data);
    const tests = [first, second, []].map((moves) => {
      const { hash, ...expected } = playMoves(file.level, moves).outcome;
      return { name: '', moves, expect: expected };
    });
    expect(runTests({ ...file, tests }).flatMap(({ faults }) => faults)).toEqual([]);
  });
  fc.assert(property, runsOf(20));
});
