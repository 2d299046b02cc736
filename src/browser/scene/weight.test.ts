import { readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { propsOf, sheetFile, sheetSizes, THEMES } from '../../core/content/themes';
import { watch } from '../../core/view/testing/viewer';
import { modelsOf } from './models/needs';

const NAMES = Object.keys(THEMES);
const MOST_BYTES = 1_500_000;
const SOUND_BYTES = 450_000;

const sheetsOf = (theme) =>
  sheetSizes(THEMES[theme]).flatMap((size) => ['albedo', 'surface'].map((map) => sheetFile(theme, size, map)));
const modelsIn = (theme) => [...modelsOf(watch({ map: '@?.', weapons: 'none', theme }).view.level)];

test.each(NAMES)('the %s, with its props and the most sound that it may have, is at most 1.5 MB', (theme) => {
  const files = [
    ...sheetsOf(theme).map((file) => `assets/textures/${file}`),
    ...modelsIn(theme).map((model) => `assets/models/${model}.model`),
  ];
  expect(files.reduce((sum, file) => sum + statSync(file).size, SOUND_BYTES)).toBeLessThanOrEqual(MOST_BYTES);
});

test.each(NAMES)('a level in the %s loads no other theme’s props', (theme) => {
  const foreign = NAMES.filter((other) => other !== theme).flatMap(propsOf);
  expect(modelsIn(theme).filter((model) => foreign.includes(model))).toEqual([]);
});

test('every baked sheet belongs to a theme', () => {
  expect(readdirSync('assets/textures').sort()).toEqual(NAMES.flatMap(sheetsOf).sort());
});
