import { describe, expect, test } from 'vitest';
import { STRATA } from './depths';
import { Dice } from './dice';
import { STOCK_TEMPLATES } from './stock-templates';
import { CHANCE_CELLS, cast, PATCH_MARK, parseTemplates } from './templates';

const isFixed = (glyph) => glyph !== PATCH_MARK && !(glyph in CHANCE_CELLS);
const mirrorsOf = (rows) =>
  [rows, rows.map((row) => [...row].reverse().join(''))].flatMap((each) => [each, each.toReversed()]);
/** Chance is no difference: a chance cell or a patch counts as the floor that it may be. */
const cellsOf = (rows) => [...rows.join('')].map((glyph) => (isFixed(glyph) ? glyph : '.'));
const differences = (a, b) =>
  Math.min(
    ...mirrorsOf(b)
      .map(cellsOf)
      .map((cells) => cellsOf(a).filter((glyph, i) => glyph !== cells[i]).length),
  );

describe.each(STRATA)('the rooms of the %s', (stratum) => {
  const rooms = STOCK_TEMPLATES.get(`${stratum}/room`);

  test('are at least fifty, and mostly fixed', () => {
    expect(rooms.length).toBeGreaterThanOrEqual(50);
    const cells = rooms.flatMap(({ rows }) => [...rows.join('')]);
    expect(cells.filter(isFixed).length / cells.length).toBeCloseTo(0.8, 1);
  });

  test('each differ from every other room in six fixed cells or more, however they are mirrored', () => {
    const all = STRATA.flatMap((each) => STOCK_TEMPLATES.get(`${each}/room`));
    const twins = rooms.flatMap((a) =>
      all.filter((b) => a !== b && differences(a.rows, b.rows) < 6).map((b) => `${a.name} ${b.name}`),
    );
    expect(twins).toEqual([]);
  });
});

test('every template has the size of its kind, and is cast into map glyphs alone', () => {
  const sizes = { patch: [3, 3], lair: [19, 15] };
  const [patch] = STOCK_TEMPLATES.get('crypt/patch');
  for (const template of [...STOCK_TEMPLATES.values()].flat()) {
    const [width, height] = sizes[template.name.split('/')[1]] ?? [9, 7];
    const cells = cast(template, () => patch, 'crypt', new Dice(template.name));
    const map = cells.map((row) => `${row.join('')}\n`).join('');
    expect(map, template.name).toMatch(new RegExp(`^([#.,+_%=O~^]{${width}}\n){${height}}$`));
  }
});

test('a ragged template is refused by name', () => {
  expect(() => parseTemplates({ 'crypt.txt': '[room]\n\nnave apse\n... ...\n... ..\n' })).toThrow('crypt/room/apse');
});
