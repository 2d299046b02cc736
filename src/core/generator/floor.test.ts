import { expect, test } from 'vitest';
import { readLevel } from '../formats/level-file';
import { printLevel } from '../formats/print-level';
import { begin } from '../sim/step';
import { isFloor } from '../sim/tile';
import { isCleanWin, replaying } from '../solver/replay';
import { finish } from '../solver/work';
import { budgetAt, MAX_DEPTH } from './depths';
import { generateFloor, MAX_SIZE } from './floor';
import { RULES } from './obstacles/rules';
import { STOCK_TEMPLATES } from './stock-templates';
import { ALIKE, BOT_FAILURES, FULL_SURVEY, survey } from './testing/survey';

const generate = (request) => generateFloor(request, STOCK_TEMPLATES);
const isWonBySolution = (file) => {
  const { level, solution } = readLevel(file);
  return isCleanWin(finish(replaying(level, solution)));
};
const DEPTHS = Array.from({ length: MAX_DEPTH }, (_, i) => i + 1);
const catalogue = DEPTHS.map((depth) => generate({ seed: 'catalogue', depth }));
const usedRules = ({ rules }) => rules.flatMap((name) => RULES.filter((rule) => rule.name === name));

test('a seed gives the floors of the catalogue', async () => {
  const pages = catalogue.map(({ file, rules }, i) =>
    printLevel(file, [`--seed catalogue --depth ${i + 1}`, ...rules]),
  );
  await expect(pages.join('---\n')).toMatchFileSnapshot('testing/catalogue.txt');
});

test('themes follow depth, with a lair at the foot of each', () => {
  expect(catalogue.map(({ file }) => file.theme)).toEqual(
    ['crypt', 'cistern', 'ruin', 'forge'].flatMap((theme) => Array(4).fill(theme)),
  );
  expect(DEPTHS.filter((depth) => catalogue[depth - 1].rules.some((name) => name.includes('lair')))).toEqual([
    4, 8, 12, 16,
  ]);
});

test('a floor begins with at least two cells of floor straight ahead', () => {
  for (const { file } of catalogue) {
    const { level } = readLevel(file);
    const { grid, tiles, player } = begin(level);
    const ahead = [1, 2].map((cells) => tiles[player + cells * grid.offsets[level.setting.facing]]);
    expect(ahead.map(isFloor), file.name).toEqual([true, true]);
  }
});

test('obstacles keep to their depths, their caps and a budget that rises', () => {
  expect(new Set(RULES.map(({ name }) => name)).size).toBeGreaterThanOrEqual(40);
  const costs = catalogue.map((floor, i) => {
    const used = usedRules(floor);
    expect(used.filter(({ depths: [first, last] }) => i + 1 < first || i + 1 > last)).toEqual([]);
    expect(used.filter((rule) => used.filter((each) => each === rule).length > rule.cap)).toEqual([]);
    return used.reduce((sum, { cost }) => sum + cost, 0);
  });
  expect(DEPTHS.filter((depth) => costs[depth - 1] > budgetAt(depth))).toEqual([]);
  expect(Math.min(...costs.slice(-4))).toBeGreaterThan(Math.max(...costs.slice(0, 4)));
});

test('what is carried in changes neither the floor nor the truth of its solution', () => {
  const pack = { gold: 500, keys: 2, bombs: 1, crossbow: 1, bolts: 4 };
  const { file } = generate({ seed: 'catalogue', depth: 7, carrying: { hearts: 1, pack } });
  expect(file).toMatchObject(catalogue[6].file);
  const state = begin(readLevel(file).level);
  expect([state.hearts, state.level.hearts, state.count('gold'), state.count('sword')]).toEqual([1, 5, 500, 1]);
  expect(isWonBySolution(file)).toBe(true);
});

test.each([5, 8, 11, 17, 21, 32, 64, 100])('a floor of %i cells a side is that size, and is won', (size) => {
  for (const depth of [1, 12]) {
    const { file } = generate({ seed: 'sizes', depth, size });
    expect(readLevel(file).level.grid).toMatchObject({ width: size, height: size });
    expect(isWonBySolution(file)).toBe(true);
  }
});

test('the Underdeep has regions of every stratum, thousands of sleepers, and a solution', () => {
  const { file, templates } = generateFloor({ seed: 'catalogue', depth: 1, size: MAX_SIZE }, STOCK_TEMPLATES);
  const { level, bodies } = begin(readLevel(file).level);
  expect(level.grid).toMatchObject({ width: 512, height: 512 });
  expect(bodies.census.sleepers).toBeGreaterThan(2000);
  expect(bodies.census.actors.length).toBeLessThan(5);
  expect(new Set(templates.map((name) => name.split('/')[0]))).toEqual(
    new Set(['crypt', 'cistern', 'ruin', 'forge', 'special']),
  );
  expect(isWonBySolution(file)).toBe(true);
});

const isLong = Boolean(process.env.LOCKSTEP_LONG);

test('surveyed floors are proved, unlike each other, and too much for the bot', { timeout: 1_800_000 }, () => {
  const { unproved, likeness, unused, botFailures, fates } = survey(isLong ? FULL_SURVEY : 48, STOCK_TEMPLATES);
  expect(unproved).toEqual([]);
  expect(likeness).toBeLessThanOrEqual(ALIKE);
  expect(botFailures).toBeGreaterThanOrEqual(BOT_FAILURES);
  expect(fates.length).toBeGreaterThan(6);
  // A sample is too small to meet them all.
  if (isLong) expect(unused).toEqual([]);
});
