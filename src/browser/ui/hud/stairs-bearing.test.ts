import { expect, test } from 'vitest';
import { readLevel } from '../../../core/formats/level-file';
import { bearingWords, stairsOf } from './stairs-bearing';

test('the stairs are found on their cell', () => {
  expect(stairsOf(readLevel({ map: '@..\n..<' }).level)).toEqual({ x: 2.5, y: 1.5 });
});

test.each([
  [-1, -40, 'north'],
  [1, -40, 'north'],
  [300, -280, 'far northeast'],
  [200, 30, 'far east'],
  [-5, 6, 'southwest'],
  [-60, -60, 'far northwest'],
])('stairs %i cells east and %i south lie %s', (x, y, words) => {
  expect(bearingWords({ x: 0, y: 0 }, { x, y })).toBe(words);
});
