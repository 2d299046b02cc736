import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { printCommands } from '../src/core/formats/commands';
import { parseLevel } from '../src/core/formats/level-file';
import { mismatches, playMoves } from '../src/core/play/scenario';
import { expect, test } from './support/fixtures';
import { IS_LONG } from './support/suite';

const SCENARIOS_PLAYED = IS_LONG ? Number.POSITIVE_INFINITY : 8;
const LEVELS_PLAYED = IS_LONG ? Number.POSITIVE_INFINITY : 2;
const SOLUTIONS_PLAYED = IS_LONG ? Number.POSITIVE_INFINITY : 1;

const levelsUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => join(folder, name))
    .map((path) => ({ path, ...parseLevel(readFileSync(path, 'utf8')) }));

/** At most so many, evenly spaced. All also run headless, in `scenario.test.ts` and `campaign.test.ts`. */
function spread(items, most) {
  const count = Math.min(most, items.length);
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}

const scenarios = spread(levelsUnder('e2e/scenarios'), SCENARIOS_PLAYED);
const campaign = levelsUnder('assets/campaign');

for (const { path, level, tests } of [...scenarios, ...spread(campaign, LEVELS_PLAYED)]) {
  if (tests.length === 0) continue;
  test(`${path} plays by real keys as it does headless`, async ({ game }) => {
    await game.openFile(path);
    let played = '';
    for (const { name, moves, expect: expected } of tests) {
      await test.step(name, async () => {
        // Loading is the slow part, so a test that goes on from the last one is not started again.
        const text = printCommands(moves);
        if (!text.startsWith(played)) {
          await game.restart();
          played = '';
        }
        const shown = await game.play(text.slice(played.length));
        played = text;
        // The page does not report events, so those are taken from the headless run.
        const { events, ...headless } = playMoves(level, moves).outcome;
        expect(mismatches(expected, { ...shown, events })).toEqual([]);
        expect(shown).toMatchObject(headless);
      });
    }
  });
}

for (const { path, level, solution } of campaign.slice(0, SOLUTIONS_PLAYED)) {
  test(`${path} is won by its solution with no heart lost`, async ({ game }) => {
    test.slow();
    await game.openFile(path);
    const { hash } = playMoves(level, solution).outcome;
    expect(await game.play(printCommands(solution))).toMatchObject({
      status: 'won',
      hearts: level.hearts - level.wounds,
      hash,
    });
  });
}
