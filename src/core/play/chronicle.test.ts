import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printLevel } from '../formats/print-level';
import { parseArchive } from '../formats/saves/archive';
import { layoutOf } from '../formats/saves/layout';
import { Scribe } from '../formats/saves/scribe';
import { hashState } from '../sim/hash';
import { reportOf } from '../sim/report';
import { commands, levelFile } from '../sim/testing/arbitrary-level';
import { holds } from '../sim/testing/holds';
import { Chronicle } from './chronicle';
import { knowledgeFromSave, knowledgeToSave } from './saved-knowledge';
import { CELLAR, reopened, savedGame } from './testing/saving';

/** What can be read of every state in a history, those that wait to be redone included. */
function traceOf({ history }, read = hashState) {
  const { cursor, entries, state } = history;
  history.seek(0);
  const trace = [read(state), ...entries.map(() => [history.redo().action, read(state)])];
  history.seek(cursor);
  return { cursor, trace, facings: entries.map(({ facing }) => facing) };
}

const JUMPS = fc.array(fc.constantFrom('none', 'none', 'undo', 'undo', 'redo', 'restart'), { minLength: 1 });

holds(
  'a save opens with its whole history and all that was known',
  fc.tuple(levelFile, JUMPS),
  commands,
  ([file, jumps], moves) => {
    const { game, records, after } = savedGame(printLevel({ ...file, mapped: false }));
    moves.forEach((command, i) => {
      after((now) => game.play(command, i % 4, now));
      const jump = jumps[i % jumps.length];
      if (jump !== 'none') after((now) => (jump === 'restart' ? game.restart(1, now) : game[jump](now)));
    });
    const opened = reopened(records);
    expect(opened.damage).toBeUndefined();
    expect(knowledgeFromSave(game.level, opened.standing.knowledge)).toEqual(game.view.knowledge.save());
    expect(traceOf(opened.game)).toEqual(traceOf(game));
  },
);

test('a turn adds one small record, and nothing adds none', () => {
  const { game, chronicle, records, after, play } = savedGame();
  const before = records.length;
  play('e e');
  expect(records.length).toBe(before + 2);
  expect(records.at(-1).length).toBeLessThan(500);
  expect(chronicle.write(0)).toEqual([]);
  after(() => game.view.knowledge.write(game.state.player, 'Gold was here 🪙'), 3);
  const { standing, origin, game: opened } = reopened(records);
  expect([...opened.view.knowledge.notes.values()]).toEqual(['Gold was here 🪙']);
  expect(standing.facing).toBe(3);
  expect(origin).toEqual({ mode: 'campaign', data: { level: 'cellar' }, text: CELLAR });
});

test('a long history written at once opens the same', () => {
  const { game, play } = savedGame('map: "@.."');
  play('e w '.repeat(100));
  game.history.seek(70);
  const records = new Chronicle(game, { mode: 'daily', text: 'map: "@.."' }).write(2);
  expect(records.length).toBeGreaterThan(3);
  expect(traceOf(reopened(records).game)).toEqual(traceOf(game));
});

/** The records that an older game would have written, whose level text now compiles to something else. */
function olderSave(game, text, layout = layoutOf(game.state), past = game.history) {
  const knowledge = knowledgeToSave(game.level, game.view.knowledge.save());
  return new Scribe({ mode: 'campaign', text }, layout).write({ past, facing: 0, knowledge });
}

test.each([
  ['more young to a hive', CELLAR.replace('brood: 2', 'brood: 5')],
  [
    'things in another order',
    CELLAR.replace('.H.', '...')
      .replace('things:', 'things:\n  - { kind: hive, id: hive, every: 2, brood: 2, at: [8, 1] }')
      .replace(/ {2}H:.*\n/, ''),
  ],
])('a save outlives a new layout: %s', (_, text) => {
  const { game, play } = savedGame();
  play('e e e e . . . .');
  const opened = reopened(olderSave(game, text)).game;
  expect(layoutOf(opened.state)).not.toEqual(layoutOf(game.state));
  const read = (state) => [reportOf(state), state.bodies.census.foes, [...state.tiles]];
  expect(traceOf(opened, read)).toEqual(traceOf(game, read));
  const remembered = ({ view, level }) =>
    [...view.knowledge.creatures.keys()].map((each) => level.creatures[each].kind.name).sort();
  expect(remembered(opened)).toEqual(remembered(game));
});

test('a save outlives a new counter, and a bank that is no more', () => {
  const { game, play } = savedGame();
  play('e e e . .');
  const [counters, ...rest] = layoutOf(game.state);
  const last = counters.length - 1;
  const layout = [{ bank: 'curses', length: 3 }, { ...counters, length: last }, ...rest];
  const oldSlot = (slot) => slot + (slot < last ? 3 : 2);
  const { snapshot, entries, cursor } = game.history;
  const past = {
    cursor,
    snapshot: Int32Array.of(7, 8, 9, ...snapshot.filter((_, slot) => slot !== last)),
    entries: entries.map((entry) => ({
      ...entry,
      delta: Int32Array.of(1, 5, ...entry.delta.map((word, i) => (i % 2 ? word : oldSlot(word)))),
    })),
  };
  expect(traceOf(reopened(olderSave(game, CELLAR, layout, past)).game)).toEqual(traceOf(game));
});

test('a save is not played again: its turns stand where the rules would now differ', () => {
  const { game, play } = savedGame();
  play('e e e . . .');
  const opened = reopened(olderSave(game, CELLAR.replace('every: 2', 'every: 50'))).game;
  const hash = hashState(game.state);
  expect(hashState(opened.state)).toBe(hash);
  opened.history.seek(0);
  const witnessed = [];
  while (opened.history.canRedo) opened.redo(0, (command) => witnessed.push(command));
  expect(hashState(opened.state)).toBe(hash);
  expect(witnessed.length).toBeLessThan(6);
});

test('the fixture of format 1 opens, undoes and redoes', () => {
  const { saves } = parseArchive(readFileSync('e2e/fixtures/save-format-1.json', 'utf8'));
  const { game, standing, damage } = reopened(saves[0].records);
  expect(damage).toBeUndefined();
  expect(standing.facing).toBe(2);
  expect([...game.view.knowledge.notes.values()]).toEqual(['Gold was here']);
  expect(game.view.cells.isSeen(game.level.grid.cell(10, 0))).toBe(false);
  expect(reportOf(game.state)).toMatchObject({ turn: 4, player: [4, 0], pack: { gold: 10 } });
  expect(game.redo(0)).toBe(1);
  expect(reportOf(game.state)).toMatchObject({ turn: 5, player: [4, 1] });
  game.history.seek(0);
  expect(reportOf(game.state)).toMatchObject({ turn: 0, player: [0, 0], pack: { gold: 0 } });
});
