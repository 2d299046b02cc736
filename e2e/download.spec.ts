import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CAMPAIGN } from './support/campaign';
import { expect, test } from './support/fixtures';
import { button } from './support/roles';
import { HALL } from './support/rooms';
import { DIST } from './support/suite';

const MOST = { all: 2_500_000, script: 450_000 };
const SCRIPT = /\.js$/;
const BEHIND_PLAY = /\/(mixer|orchestra|placement|pages)-[\w-]+\.(js|css)$/;

/** Text is counted gzipped, as hosts send it. The other files are compressed already. */
function bytesOf(path) {
  const file = readFileSync(join(DIST, path.replace(/\/$/, '/index.html')));
  return /\/$|\.(js|css|svg)$/.test(path) ? gzipSync(file).length : file.length;
}

/**
 * Gives a check of all that the page asks for from now on. What is meant to load behind play is never answered, so a
 * level that became playable did not wait for it.
 */
async function meter(page) {
  const asked = new Set();
  page.context().on('request', (request) => asked.add(new URL(request.url()).pathname));
  await page.route(BEHIND_PLAY, () => {});
  return () => {
    const paths = [...asked].filter((path) => !BEHIND_PLAY.test(path));
    const sum = (some) => some.reduce((bytes, path) => bytes + bytesOf(path), 0);
    const bytes = { all: sum(paths), script: sum(paths.filter((path) => SCRIPT.test(path))) };
    console.log(`${paths.length} files, ${bytes.all} bytes, ${bytes.script} of them script`);
    expect(paths).toEqual(expect.arrayContaining([/renderer.*\.js/, /\.webp/, /\.model/].map(expect.stringMatching)));
    expect(bytes.script).toBeLessThanOrEqual(MOST.script);
    expect(bytes.all).toBeLessThanOrEqual(MOST.all);
  };
}

test('the first level is playable within the budget by its address', async ({ game, page }) => {
  const expectWithinBudget = await meter(page);
  await game.open(CAMPAIGN[0].key);
  expectWithinBudget();
  expect(await game.play('.')).toMatchObject({ turn: 1 });
});

test('the first level is playable within the budget from the title', async ({ game, page }) => {
  const expectWithinBudget = await meter(page);
  await page.goto('./');
  await page.locator('#view.lit').waitFor();
  await button(page, 'New game').click();
  await button(page, 'Skip').click();
  await game.ready();
  expectWithinBudget();
  expect(await game.play('.')).toMatchObject({ turn: 1 });
});

test("the menu's pages are fetched behind play, and lose no key while they are on their way", async ({
  game,
  page,
}) => {
  const asked = new Promise((resolve) => page.route('**/pages-*.js', resolve));
  await game.openText(HALL);
  const route = await asked;
  await game.tap('Escape');
  await button(page, 'Options').click();
  await expect(page.getByText('Finding the page')).toBeVisible();
  await game.tap('Escape');
  await expect(button(page, 'Options')).toBeFocused();
  await game.tap('Enter', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
  await route.continue();
  await expect(page.getByRole('radiogroup', { name: 'Page' }).getByRole('radio').nth(1)).toBeChecked();
});
