import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { damaged, runsOf } from '../../core/formats/testing/fuzz';
import FORMAT_1 from './format-1.fixture.json';
import { CHOSEN_OPTIONS } from './options';
import { merged, PROGRESS, reachedCount, withCustomWins, withWin } from './progress';
import { recordIn, Shelf } from './shelf';

function browserWith(items = {}) {
  const browser = { items: { ...items }, isFull: false, troubles: new Set() };
  const storage = {
    get length() {
      return Object.keys(browser.items).length;
    },
    key: (index) => Object.keys(browser.items)[index],
    getItem: (key) => browser.items[key] ?? null,
    removeItem: (key) => delete browser.items[key],
    setItem(key, text) {
      if (browser.isFull) throw new Error('Quota exceeded');
      browser.items[key] = text;
    },
  };
  const openTab = () =>
    new Shelf(
      () => storage,
      (trouble) => browser.troubles.add(trouble),
    );
  return { browser, openTab, shelf: openTab() };
}

const win = (level, turns) => (progress) => withWin(progress, level, { turns, relics: 0 });

test('format 1 opens', () => {
  const { shelf, browser } = browserWith(FORMAT_1);
  expect(shelf.read(CHOSEN_OPTIONS)).toMatchObject({
    alwaysFreelook: true,
    degreesPerPixel: 0.3,
    stepMs: 0,
    motion: 0.5,
    volume: 0.25,
    cornerMap: false,
  });
  expect(shelf.read(PROGRESS)).toMatchObject({ current: 'the-well', best: { 'the-escort': 22, 'the-gatehouse': 31 } });
  expect(browser).toMatchObject({ items: FORMAT_1, troubles: new Set() });
});

test('fields that this version does not know survive a save', () => {
  const { shelf, browser } = browserWith({ 'lockstep.options': '{"format":1,"subtitles":2}' });
  shelf.update(CHOSEN_OPTIONS, (options) => ({ ...options, volume: 0 }));
  expect(JSON.parse(browser.items['lockstep.options'])).toEqual({ format: 1, subtitles: 2, volume: 0 });
});

test('a newer format is left as it is, and play goes on in memory', () => {
  const items = { 'lockstep.progress': '{"format":2,"best":[]}' };
  const { shelf, browser } = browserWith(items);
  shelf.update(PROGRESS, win('a', 5));
  expect(shelf.update(PROGRESS, win('b', 6)).best).toEqual({ a: 5, b: 6 });
  expect(browser.items).toEqual(items);
  expect([...browser.troubles]).toEqual(['newer']);
});

test.each(['{"format":1,"be', 'null', '[]', '{}', '{"format":1,"best":{"a":-1}}'])(
  'damaged data is set aside, beside any set aside before: %s',
  (text) => {
    const { shelf, browser } = browserWith({ 'lockstep.progress': text, 'lockstep.progress.damaged-1': 'older' });
    shelf.update(PROGRESS, win('a', 5));
    expect(browser.items).toMatchObject({
      'lockstep.progress.damaged-1': 'older',
      'lockstep.progress.damaged-2': text,
    });
    expect(JSON.parse(browser.items['lockstep.progress']).best).toEqual({ a: 5 });
    expect([...browser.troubles]).toEqual(['damaged']);
  },
);

test('damaged data that cannot be set aside stays where it is', () => {
  const { shelf, browser } = browserWith({ 'lockstep.progress': '{' });
  browser.isFull = true;
  shelf.update(PROGRESS, win('a', 5));
  expect(browser.items).toEqual({ 'lockstep.progress': '{' });
});

test('what full storage refused is exported, and is saved once there is room', () => {
  const { shelf, browser, openTab } = browserWith({ ...FORMAT_1, 'another.site': 'private' });
  browser.isFull = true;
  shelf.update(PROGRESS, win('a', 5));
  expect([...browser.troubles]).toEqual(['unavailable']);
  const { stored, unsaved } = shelf.export();
  expect(stored).toEqual(FORMAT_1);
  expect(unsaved.progress.best).toEqual({ 'the-escort': 22, 'the-gatehouse': 31, a: 5 });

  browser.isFull = false;
  shelf.update(PROGRESS, win('b', 6));
  expect(openTab().read(PROGRESS).best).toMatchObject({ a: 5, b: 6 });
});

test("two tabs keep each other's wins, and the better score", () => {
  const { shelf, openTab } = browserWith();
  const other = openTab();
  other.read(PROGRESS);
  shelf.update(PROGRESS, win('a', 5));
  other.update(PROGRESS, win('b', 6));
  expect(other.update(PROGRESS, win('a', 9)).best).toEqual({ a: 5, b: 6 });
});

test.each([
  [{ best: {} }, 3],
  [{ best: { a: 1, b: 1 }, current: 'a' }, 5],
  [{ best: { e: 1 } }, 6],
  [{ best: { gone: 1 }, current: 'd' }, 4],
])('with %j, %i of six levels are reached', (progress, count) => {
  expect(reachedCount(progress, [...'abcdef'])).toBe(count);
});

test('damaged options and progress give sound values, and their text is never lost', () => {
  const progress = JSON.stringify({
    ...JSON.parse(FORMAT_1['lockstep.progress']),
    met: ['hulk'],
    customBest: { a: 3 },
  });
  const options = JSON.stringify({ ...JSON.parse(FORMAT_1['lockstep.options']), bindings: { wait: ['KeyB'] } });
  const property = fc.property(damaged([options, progress]), (text) => {
    for (const kind of [CHOSEN_OPTIONS, PROGRESS]) {
      const stored = { [`lockstep.${kind.name}`]: text };
      const { browser, shelf } = browserWith(stored);
      expect(v.is(kind.schema, shelf.read(kind))).toBe(true);
      expect(Object.values(browser.items)).toEqual([text]);
      const imported = recordIn({ stored, unsaved: {}, saves: [] }, kind);
      expect(imported === undefined).toBe(browser.troubles.size > 0);
      if (imported && kind === PROGRESS) expect(v.is(kind.schema, merged(shelf.read(kind), imported))).toBe(true);
    }
  });
  fc.assert(property, runsOf(300));
});

test('scores in campaign files keep the fewest turns, through a merge too', () => {
  const fresh = browserWith().shelf.read(PROGRESS);
  const ours = withCustomWins(withCustomWins(fresh, { a: 5, b: 9 }), { a: 7 });
  expect(merged(ours, withCustomWins(fresh, { b: 8, c: 1 })).customBest).toEqual({ a: 5, b: 8, c: 1 });
  expect(merged(ours, fresh).customBest).toEqual({ a: 5, b: 9 });
});
