import { printCommands } from '../src/core/formats/commands';
import { descended, newRun } from '../src/core/play/run';
import { playMoves } from '../src/core/play/scenario';
import { allowAudits, expectAccessible } from './support/audit';
import { expect, test } from './support/fixtures';
import { floorOf } from './support/floors';
import { keystrokesFor } from './support/keystrokes';
import { button } from './support/roles';
import { expectSavedTurns } from './support/saves';
import { onlyIfLong } from './support/suite';

const hashOf = ({ level }, moves = []) => playMoves(level, moves).outcome.hash;

async function openRuns(page) {
  await page.goto('./');
  await button(page, 'The Descent').click();
}
const choose = (page, mode, name) => page.getByRole('region', { name: mode }).getByRole('button', { name }).click();

/** Plays floors by their solutions, each of which must begin on the hash that Node gives it. */
async function playFloors(game, first, count) {
  let state: ReturnType<typeof playMoves>['state'] | undefined;
  for (let run = first, played = 0; run; run = descended(run, state)) {
    const floor = floorOf(run, state);
    await game.page.waitForFunction((hash) => window.lockstep?.ready && window.lockstep.hash === hash, hashOf(floor));
    if (played++ === count) return;
    await game.tap(...keystrokesFor(floor.solution, floor.level.setting.facing));
    ({ state } = playMoves(floor.level, floor.solution));
  }
}

test('a linked Descent is the one that Node makes, and its stairs lead on with the pack', async ({ game, page }) => {
  await page.goto('./?descent=down+we+go');
  await playFloors(game, newRun('descent', 'down we go'), 1);
  await expect(page.getByText('Floor 2 of 16')).toBeVisible();
  await expectSavedTurns(page, [0]);
  expect(new URL(page.url()).search).toBe('');
});

test('undos and restarts run out, and neither a reload nor a link gives them back', async ({ game, page }) => {
  onlyIfLong();
  const seed = '<b>mine</b>';
  await allowAudits(page);
  await openRuns(page);
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Seed' }).pressSequentially(seed);
  await choose(page, 'The Descent', 'Begin');
  await playFloors(game, newRun('descent', seed), 0);
  await game.tap('Space', 'KeyR', 'Backspace', 'Space', 'Space', 'Space', 'Space', 'Backspace', 'Backspace');
  await expect(page.getByText('Floor 1 of 16 · 1 undo')).toBeVisible();
  await expectSavedTurns(page, [3]);

  await page.goto('./?descent=theirs');
  await game.ready();
  await expectSavedTurns(page, [0, 3]);
  await page.goto('./');
  await button(page, 'Saved games').click();
  await page.getByRole('button', { name: 'turn 3' }).click();
  await game.ready();
  await game.tap('Backspace', 'Backspace', 'KeyR');
  expect(await game.idle()).toMatchObject({ turn: 2 });
  await expect(page.getByText('Floor 1 of 16 · 0 undos')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Keys' })).not.toContainText('Undo');
  await game.tap('Escape');
  await expect(button(page, 'Give up')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Restart' })).toBeHidden();
});

test.describe('late at night, west of Greenwich', () => {
  test.use({ timezoneId: 'America/Los_Angeles', permissions: ['clipboard-read', 'clipboard-write'] });

  test('the Daily goes by the UTC date, and ends with a result to copy and a record', async ({ game, page }) => {
    await page.clock.setFixedTime(new Date('2031-05-06T23:30:00-07:00'));
    await allowAudits(page);
    await openRuns(page);
    await choose(page, 'The Daily', 'Begin');
    await playFloors(game, newRun('daily', '2031-05-07'), 0);
    await game.tap('Space', 'Escape');
    await button(page, 'Give up').click();
    await button(page, 'Really give up?').click();
    await button(page, 'Copy the result').click();
    await expect(page.getByText('It is on the clipboard.')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Lockstep, The Daily: 2031-05-07\n□□□□ floors 0\/4, turns 1, .*\nhttp.*\/\?daily=2031-05-07$/,
    );
    await expectAccessible(page);
    await expectSavedTurns(page, []);
    await openRuns(page);
    await expect(page.getByText('Best: 0 of 4 floors · 1 turn')).toBeVisible();
  });
});

test.describe('at length', () => {
  onlyIfLong();
  test.slow();

  test('a whole Daily, a floor of each theme, is won by real keys', async ({ game, page }) => {
    await page.goto('./?daily=2030-01-01');
    await playFloors(game, newRun('daily', '2030-01-01'));
    await expect(page.getByRole('heading', { name: 'You have come through The Daily' })).toBeVisible();
  });

  test('the Underdeep is walked with no loading, in under 300 MB', async ({ game, page }) => {
    const floor = floorOf(newRun('underdeep', 'vast'));
    const moves = floor.solution.slice(0, 200);
    await page.goto('./?underdeep=vast');
    await game.ready();
    await expect(page.getByText(/^Stairs: far /)).toBeVisible();
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    expect(await game.play(printCommands(moves))).toMatchObject({ hash: hashOf(floor, moves) });
    expect(fetched.filter((url) => /\.(model|webp)$/.test(url))).toEqual([]);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
    const megabytes = (usedSize + backingStorageSize) / 2 ** 20;
    console.log(`The Underdeep's heap, with its arrays: ${megabytes.toFixed(0)} MB`);
    expect(megabytes).toBeLessThan(300);
  });
});
