import { expect, test } from 'vitest';
import { parseCommands, printCommands } from '../formats/commands';
import { readLevel } from '../formats/level-file';
import { begin, step } from '../sim/step';
import { advising } from './advice';
import { finish } from './work';

const legend = { $: { kind: 'crate' }, o: { kind: 'plate' }, C: { kind: 'chaser' } };
const STORE = { map: '@$.o.\n.....', goal: 'plates', hearts: 1 };

function gameAfter(file, moves) {
  const { level } = readLevel({ legend, ...file });
  const state = begin(level);
  const deltas = parseCommands(moves).map((command) => step(state, command).delta);
  return { level, words: state.words, deltas };
}

function advice(file, moves, maxSteps = 100_000) {
  const { way, ...rest } = finish(advising(gameAfter(file, moves), { maxSteps }));
  return { ...rest, ...(way && { ...way, moves: printCommands(way.moves) }) };
}

test('it gives the shortest way on from the present position', () => {
  expect(advice(STORE, 's')).toEqual({ status: 'winnable', moves: 'n e e', optimal: true, harm: 'none' });
  expect(advice(STORE, 'e e')).toMatchObject({ status: 'winnable', moves: '' });
});

test('it prefers a longer way to losing a heart, and says when one must be lost', () => {
  expect(advice({ map: '@^>\n...' }, '')).toMatchObject({ moves: 's e e n', harm: 'none' });
  expect(advice({ map: '@^>' }, '')).toMatchObject({ status: 'winnable', moves: 'e e', harm: 'needed' });
});

test.each([0, 1, 2, 5, 6, 7, 40])('it finds the fatal push %i waits ago', (waits) => {
  const blunder = `${'. '.repeat(9)} s e e n w ${'. '.repeat(waits)}`;
  expect(advice(STORE, blunder)).toMatchObject({
    status: 'undo',
    turns: waits + 1,
    isFewest: true,
    moves: 's w w n e e',
  });
});

test('after a death it says how far to undo', () => {
  expect(advice({ map: '>@..C', hearts: 1 }, 'e . ')).toMatchObject({ status: 'undo', turns: 1, moves: 'w w' });
});

test('a level that never could be won is hopeless', () => {
  expect(advice({ map: '@.#>' }, 'e w e')).toEqual({ status: 'hopeless' });
});

test('over budget, it does not know', () => {
  expect(advice({ map: '@.........>' }, '', 3)).toEqual({ status: 'unknown' });
});

test('it pauses during a long search, and leaves the game alone', () => {
  const game = gameAfter({ map: `@${'.'.repeat(300)}^>`, hearts: 2 }, 'e');
  const before = game.words.slice();
  expect([...advising(game, { maxSteps: 100_000 })].length).toBeGreaterThan(2);
  expect(game.words).toEqual(before);
});
