import { expect, test } from 'vitest';
import { parseCommands } from '../../../core/formats/commands';
import { readLevel } from '../../../core/formats/level-file';
import { Game } from '../../../core/play/game';
import { guiding } from '../../../core/play/guidance';
import { finish } from '../../../core/solver/work';
import { verdictOf, wayWords } from '../../ui/hud/counsel';
import { Adviser, PAUSE_MS } from './adviser';

/** The arrow cannot be walked back over. */
const ONE_WAY = { map: '>..@...', things: [{ kind: 'arrow', at: [4, 0], facing: 'east' }] };

function advised(file, maxSteps = 10_000) {
  const { level, solution } = readLevel(file);
  const game = new Game(level);
  const questions = [];
  const oracle = { ask: (question, hear) => questions.push({ question, hear }), cancel() {} };
  const adviser = new Adviser(game, oracle, false);
  return {
    game,
    adviser,
    questions,
    play: (moves) => parseCommands(moves).map((command) => game.play(command, 0, 0)),
    answer() {
      const { question, hear } = questions.pop();
      hear(finish(guiding({ ...question, level }, { maxSteps }, solution)));
    },
    said: () => adviser.counsel.value && verdictOf(adviser.counsel.value).join(': '),
    arrows: () => game.view.marks.filter(({ kind }) => kind === 'way').map(({ x }) => x - 0.5),
  };
}

test('each asking tells more, a command clears it, and a player who follows is not made to wait', () => {
  const { adviser, questions, answer, said, arrows, play } = advised(ONE_WAY);
  adviser.hint(0);
  expect(said()).toMatch(/^Looking/);
  answer();
  expect([said(), arrows()]).toEqual(['It can still be won: in 3 turns', []]);
  adviser.hint(0);
  expect(arrows()).toEqual([2]);
  adviser.hint(0);
  expect([arrows(), wayWords(adviser.counsel.value.legs)]).toEqual([[2, 1, 0], 'west ×3']);
  play('w');
  adviser.follow(0, true);
  expect([said(), arrows()]).toEqual([undefined, []]);
  adviser.hint(0);
  expect([questions, arrows()]).toEqual([[], [1, 0]]);
});

test('asking again during the search is not lost', () => {
  const { adviser, questions, answer, arrows } = advised(ONE_WAY);
  adviser.hint(0);
  adviser.hint(0);
  expect(questions).toHaveLength(1);
  answer();
  expect(arrows()).toEqual([2]);
});

test('an answer that a command has overtaken is not shown', () => {
  const { adviser, answer, said, play } = advised(ONE_WAY);
  adviser.hint(0);
  play('e');
  answer();
  adviser.follow(0, true);
  expect(said()).toBeUndefined();
});

test('it says when it does not know', () => {
  const { adviser, answer, said } = advised(ONE_WAY, 1);
  adviser.hint(0);
  answer();
  expect(said()).toMatch(/^No answer/);
});

test.each([
  ['w w w', 'w', 'It can still be won: in 2 turns or fewer'],
  ['w w w', '.', 'No answer from here'],
  ['w w', 'w', 'No answer from here'],
])('with no search to speak of, the solution %s after %s gives: %s', (solution, moves, words) => {
  const { adviser, answer, said, play } = advised({ ...ONE_WAY, solution }, 1);
  play(moves);
  adviser.hint(0);
  answer();
  expect(said()).toContain(words);
});

test('a dead end is told after a pause, once, and only if the option is on', () => {
  const { adviser, questions, answer, said, play } = advised(ONE_WAY);
  play('e e e');
  adviser.follow(0, true);
  adviser.follow(PAUSE_MS - 1, true);
  adviser.follow(PAUSE_MS, false);
  expect(questions).toEqual([]);
  adviser.follow(PAUSE_MS, true);
  adviser.follow(9 * PAUSE_MS, true);
  expect(questions).toHaveLength(1);
  answer();
  expect(said()).toBe('No win remains: undo 3 turns');
});

test.each([
  ['can be won', ONE_WAY],
  ['never could be', { map: '...@' }],
])('nothing is said unasked of a level that %s', (_, file) => {
  const { adviser, answer, said, play } = advised(file);
  play('w');
  for (const now of [0, PAUSE_MS]) adviser.follow(now, true);
  answer();
  expect(said()).toBeUndefined();
});
