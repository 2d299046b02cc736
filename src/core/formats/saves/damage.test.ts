import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { reopened, savedGame } from '../../play/testing/saving';
import { COMMANDS } from '../../sim/command';
import { RUNS } from '../../sim/testing/arbitrary-level';
import { unlessFaulty } from '../input-error';
import { parseArchive, printArchive } from './archive';
import { seal, unseal } from './seal';

const { records, play } = savedGame();
play('e e e e s');
const FIXTURE = readFileSync('e2e/fixtures/save-format-1.json', 'utf8');
const dataOf = (index) => unseal(records[index], v.any());
const resealed = (index, change) => records.with(index, seal({ ...dataOf(index), ...change }));
const withDelta = (...delta) => resealed(2, { added: [{ action: 'e', facing: 0, delta: Int32Array.from(delta) }] });

test('any changed byte is noticed, and the turns before it are kept', { timeout: 900_000 }, () => {
  const damage = fc.tuple(fc.nat(records.length - 1), fc.nat(), fc.integer({ min: 1, max: 255 }));
  fc.assert(
    fc.property(damage, ([index, at, bits]) => {
      const record = records[index].slice();
      record[at % record.length] ^= bits;
      const open = () => reopened(records.with(index, record));
      if (index < 2) expect(open).toThrow('checksum');
      else expect([open().damage, open().game.state.turn]).toEqual(['part of it fails its checksum', index - 2]);
    }),
    RUNS,
  );
});

test.each([
  ['no records', [], 'missing'],
  ['a record that is not bytes', ['text'], 'missing'],
  ['a newer format', resealed(0, { format: 2, text: 7 }), 'format 2, which needs a newer Lockstep'],
  ['a short snapshot', resealed(0, { snapshot: new Int32Array(3) }), 'does not fit its layout'],
  ['a vast layout', resealed(0, { layout: [{ bank: 'tiles', length: 2 ** 40 }] }), 'does not fit its layout'],
  ['vast words', resealed(0, { snapshot: { $words: 2 ** 30 } }), 'misshapen'],
  ['a slot out of range', withDelta(1e6, 1), 'does not have'],
  ['half a pair', withDelta(0), 'cut short'],
  ['a player off the map', withDelta(3, 1 << 20), 'its counters hold'],
  ['a note off the map', resealed(1, { learnt: [...dataOf(1).learnt, ['notes', [0, '[[9999,"a"]]', 0]]] }), 'its map'],
])('refuses %s', (_, bad, cause) => expect(() => reopened(bad)).toThrow(cause));

test('a lost record ends the save there', () => {
  const { damage, game } = reopened(records.toSpliced(4, 1));
  expect([damage, game.state.turn]).toEqual(['a turn is missing', 2]);
});

test('a sealed record with any field or word changed is refused, or can be played', { timeout: 900_000 }, () => {
  const keys = ['format', 'text', 'layout', 'snapshot', 'serial', 'kept', 'added', 'cursor', 'facing', 'learnt'];
  const field = fc
    .tuple(fc.nat(records.length - 1), fc.constantFrom(...keys), fc.jsonValue())
    .map(([index, key, value]) => resealed(index, { [key]: value }));
  const word = fc.tuple(fc.nat(dataOf(0).snapshot.length), fc.nat(31)).map(([slot, bit]) => withDelta(slot, 1 << bit));
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.oneof(field, word), (bad) => {
      const game = unlessFaulty(() => reopened(bad))?.game;
      outcomes.add(game ? 'played' : 'refused');
      for (const command of game ? COMMANDS : []) game.play(command, 0, 0);
      while (game?.canUndo) game.undo(0);
      game?.view.advance(9000, 0);
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 4 },
  );
  expect(outcomes.size).toBe(2);
});

test('an export holds records just as they are, even damaged ones', () => {
  const archive = { stored: { a: '{' }, unsaved: {}, saves: [{ summary: 7, records: [...records, Uint8Array.of(1)] }] };
  expect(parseArchive(printArchive(archive))).toEqual(archive);
});

test('an export that unpacks beyond the limit is refused', () => {
  const save = { records: [new Uint8Array(600_000)] };
  const fileOf = (...saves) => printArchive({ stored: {}, unsaved: {}, saves });
  expect(parseArchive(fileOf(save), 1e6).saves).toHaveLength(1);
  expect(() => parseArchive(fileOf(save, save), 1e6)).toThrow('unpacks to more than the limit');
});

test.each([
  [FIXTURE.slice(0, -40), 'cut short'],
  ['[]', 'not a Lockstep export'],
  ['{"format": 2}', 'needs a newer Lockstep'],
  [FIXTURE.replace(/"records": "..../, '"records": "!!!!'), 'save 1 in it is damaged'],
])('refuses a bad export: %#', (text, cause) => expect(() => parseArchive(text)).toThrow(cause));

test('an export with any character changed is refused or read, and nothing else', { timeout: 900_000 }, () => {
  fc.assert(
    fc.property(fc.nat(FIXTURE.length), fc.string({ maxLength: 2 }), (at, other) => {
      const text = FIXTURE.slice(0, at) + other + FIXTURE.slice(at + 1);
      const saves = unlessFaulty(() => parseArchive(text).saves.map((save) => reopened(save.records))) ?? [];
      for (const { game } of saves.filter(({ damage }) => !damage)) expect(game.state.turn).toBe(4);
    }),
    RUNS,
  );
});
