import { expect, test } from 'vitest';
import { parseLevel } from '../formats/level-file';
import { printLevel } from '../formats/print-level';
import { hashState } from '../sim/hash';
import { commands, levelFile } from '../sim/testing/arbitrary-level';
import { holds } from '../sim/testing/holds';
import { History } from './history';
import { Replay } from './replay';
import { mismatches, playMoves } from './scenario';
import { testEntryOf } from './test-entry';
import { savedGame } from './testing/saving';

test('redo restores the facing, and shows the turn with its events', () => {
  const { game, play } = savedGame();
  play('e', 1);
  play('e', 3);
  expect([game.undo(0), game.undo(0)]).toEqual([3, 1]);
  const kinds = [];
  const redo = () => game.redo(0, (_, { events }) => kinds.push(...events.map(({ kind }) => kind)));
  expect([redo(), redo(), redo()]).toEqual([1, 3, undefined]);
  expect(kinds).toContain('take');
});

test('a replay covers the attempt since the last restart, in any order, and leaves the game alone', () => {
  const { game, after, play } = savedGame();
  const hashes = [hashState(game.state)];
  play('s n');
  after((now) => game.restart(0, now));
  for (const move of 'eeeess') {
    play(move, 2);
    hashes.push(hashState(game.state));
  }
  after((now) => game.undo(now));
  const replay = new Replay(game);
  for (const position of [1, 2, 5, 4, 0, 3]) {
    replay.seek(position, 0);
    expect([hashState(replay.game.state), replay.facing]).toEqual([
      hashes[position],
      position ? 2 : game.level.setting.facing,
    ]);
  }
  replay.seek(99, 0);
  expect(replay.position).toBe(5);
  expect([hashState(game.state), game.history.canRedo]).toEqual([hashes[5], true]);
});

holds('the play so far, pasted into its level as a test, passes', levelFile, commands, (file, moves) => {
  const text = printLevel(file);
  const history = new History(parseLevel(text).level);
  moves.forEach((command, i) => {
    history.play(command, 0);
    if (i === 2) history.restart(0);
    if (i % 5 === 4) history.undo();
  });
  const once = text + testEntryOf(history, text);
  const { level, tests } = parseLevel(once + testEntryOf(history, once));
  expect(tests.map((each) => each.expect.turn)).toEqual([history.state.turn, history.state.turn]);
  expect(mismatches(tests[0].expect, playMoves(level, tests[0].moves).outcome)).toEqual([]);
});

test.each([
  ['Windows line ends', 'map: "@"\r\ntests:\r\n'],
  ['a byte-order mark', '\ufefftests:\nmap: "@"\n'],
  ['no last line end', 'map: "@"\nTests :'],
])('a level with %s that has "tests" is not given the key again', (_, text) => {
  expect(testEntryOf(new History(parseLevel(text).level), text)).toMatch(/^ {2}- name/);
});
