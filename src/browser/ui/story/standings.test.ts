import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CHAPTERS, OPENING, passagesOf } from '../../../core/content/story';
import { digestOf } from '../../../core/formats/level-digest';
import { merged, PROGRESS, withWin } from '../../storage/progress';
import { EMBLEMS } from './emblems';
import { standingsOf, totalsOf } from './standings';
import { isUntold } from './telling';

const CAMPAIGN = [...'abcdefg'].map((name) => ({ name, title: name, par: 10, relics: 2 }));
const stored = (record) => v.parse(PROGRESS.schema, record);
const states = (record) => standingsOf(CAMPAIGN, stored(record)).map(({ state }) => state);

test('two levels may be skipped, and starting one opens no more', () => {
  const expected = ['par', 'won', 'open', 'open', 'open', 'locked', 'locked'];
  expect(states({ best: { a: 10, b: 11 } })).toEqual(expected);
  expect(states({ best: { a: 10, b: 11 }, current: 'e' })).toEqual(expected);
});

test('the fewest turns and the most relics are kept, though they come from different wins', () => {
  const slow = withWin(stored({}), 'a', { turns: 30, relics: 2 });
  expect(withWin(slow, 'a', { turns: 9, relics: 0 })).toMatchObject({ best: { a: 9 }, relics: { a: 2 } });
});

test('an import keeps the relics of both sides, even if one has no record of relics', () => {
  const ours = stored({ best: { a: 12, b: 12 }, relics: { a: 2, b: 1 } });
  expect(merged(ours, stored({ best: { b: 20 }, relics: { b: 2 } })).relics).toEqual({ a: 2, b: 2 });
  expect(merged(ours, stored({ best: { a: 3 } }))).toMatchObject({ best: { a: 3 }, relics: { a: 2, b: 1 } });
});

test('totals leave out the par of a skipped level, and relics that a level no longer holds', () => {
  const totals = totalsOf(standingsOf(CAMPAIGN, stored({ best: { a: 9, c: 15 }, relics: { a: 5, c: 1 } })));
  expect(totals).toEqual({ levels: 7, won: 2, inPar: 1, turns: 24, par: 20, found: 3, relics: 14 });
});

test('a digest has the title, par and relics', () => {
  const things = '[{ kind: relic, at: [1, 0], count: 2 }, { kind: chaser, at: [4, 0] }]';
  const digest = digestOf(`name: Cellar\nmap: "@.>#."\nthings: ${things}\nsolution: e e`);
  expect(digest).toEqual({ title: 'Cellar', par: 2, relics: 2 });
});

test('the opening comes before the first card only', () => {
  expect([0, 3].map(passagesOf)).toEqual([[OPENING, CHAPTERS[0]], [CHAPTERS[3]]]);
});

test('a chapter is untold until its card is shown or one of its levels is won, here or in an import', () => {
  const names = Array.from({ length: 30 }, (_, place) => `level-${place}`);
  const untold = (progress) => [2, 12, 20].map((place) => isUntold(progress, names, place));
  const [ours, theirs] = [stored({ best: { 'level-9': 5 } }), stored({ told: [2] })];
  expect(untold(ours)).toEqual([false, true, true]);
  expect(untold(merged(ours, theirs))).toEqual([false, true, false]);
});

test('every level has an emblem of its own', () => {
  const files = Object.keys(import.meta.glob('../../../../assets/campaign/*.yaml'));
  expect(Object.keys(EMBLEMS)).toEqual(files.map((file) => file.replace(/^.*\/\d+-|\.yaml$/g, '')));
  expect(new Set(Object.values(EMBLEMS)).size).toBe(files.length);
});
