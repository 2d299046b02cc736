import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CHAPTERS, OPENING, passagesBefore } from '../../../core/content/story';
import { digestOf } from '../../../core/formats/level-digest';
import { merged, PROGRESS, withWin } from '../../storage/progress';
import { standingsOf, totalsOf } from './standings';

const CAMPAIGN = [...'abcdefg'].map((name) => ({ name, title: name, par: 10, relics: 2, subjects: [] }));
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

test('a digest has the title, par, relics and subjects', () => {
  const things = '[{ kind: relic, at: [1, 0], count: 2 }, { kind: chaser, at: [4, 0] }]';
  const digest = digestOf(`name: Cellar\nmap: "@.>#."\nthings: ${things}\nsolution: e e`);
  expect(digest).toEqual({ title: 'Cellar', par: 2, relics: 2, subjects: ['chaser'] });
});

test('the opening comes before the first level, and a card before each tenth', () => {
  expect([0, 1, 9, 10, 30].map(passagesBefore)).toEqual([[OPENING, CHAPTERS[0]], [], [], [CHAPTERS[1]], [CHAPTERS[3]]]);
});
