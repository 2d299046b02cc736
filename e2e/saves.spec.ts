import { readFileSync } from 'node:fs';
import { parseArchive } from '../src/core/formats/saves/archive';
import { allowAudits, expectAccessible } from './support/audit';
import { CAMPAIGN } from './support/campaign';
import { expect, test } from './support/fixtures';
import { GamePage } from './support/game-page';
import { DOWN, plugInGamepad, SOUTH } from './support/gamepad';
import { button, chooseFiles } from './support/roles';
import { begin, expectSavedTurns, inStore } from './support/saves';

const [FIRST] = CAMPAIGN;
const FIXTURE = 'e2e/fixtures/save-format-1.json';
const row = (page, turn) => page.getByRole('button', { name: `turn ${turn}` });

async function exported(page) {
  const download = page.waitForEvent('download');
  await button(page, 'Export').first().click();
  return (await download).path();
}

test('a closed tab continues mid-level with its facing, undo and redo, whatever was opened by address', async ({
  context,
  page,
}) => {
  const game = await begin(page, 'New game');
  await game.tap('Space', 'KeyE', 'Space', 'KeyE', 'Space', 'Backspace', 'KeyE');
  const { hash } = await game.read();
  await page.close({ runBeforeUnload: true });

  const next = new GamePage(await context.newPage());
  await next.open(FIRST.file.replace('.yaml', ''));
  expect(await next.play('.')).toMatchObject({ turn: 1 });
  await begin(next.page, 'Continue');
  const resumed = await next.read();
  expect(resumed).toMatchObject({ hash, turn: 2, facing: 'west' });
  await next.tap('KeyY');
  expect(await next.read()).toMatchObject({ turn: 3, facing: 'south' });
  await next.tap('Backspace', 'Backspace');
  expect(await next.read()).toMatchObject({ turn: 1, facing: 'east' });
  await expectSavedTurns(next.page, [1]);
});

test('a page that is killed amid quick keys loses at most the turn under way', async ({ context, page }) => {
  const game = await begin(page, 'New game');
  const killer = await context.newCDPSession(page);
  await game.type('. . . . . . . .');
  // The page dies before it can answer.
  killer.send('Page.crash').catch(() => {});
  await page.waitForEvent('crash');
  const next = await begin(await context.newPage(), 'Continue');
  expect([7, 8]).toContain((await next.read()).turn);
});

test('two tabs that play on from one save both keep their progress, and a new game destroys neither', async ({
  context,
  page,
}) => {
  const first = await begin(page, 'New game');
  await first.type('. .');
  await expectSavedTurns(page, [2]);
  const second = await begin(await context.newPage(), 'Continue');
  await second.type('. . .');
  await first.type('.');
  await expectSavedTurns(page, [3, 5]);
  const { hash } = await first.read();
  await page.close();

  await second.tap('Escape');
  await button(second.page, 'Title screen').click();
  await button(second.page, 'New game').click();
  await button(second.page, 'Skip').click();
  await expectSavedTurns(second.page, [0, 3, 5]);
  await second.ready();
  await second.tap('Escape');
  await button(second.page, 'Saved games').click();
  await second.page
    .getByRole('listitem')
    .filter({ hasText: 'turn 5' })
    .getByRole('button', { name: 'Delete' })
    .dblclick();
  await expect(second.page.getByRole('listitem')).toHaveCount(2);
  await row(second.page, 3).click();
  await expect.poll(() => second.read()).toMatchObject({ hash, ready: true });
});

test('a damaged save is reported and kept, and so is a newer one', async ({ page }) => {
  const game = await begin(page, 'New game');
  await game.type('. . .');
  await expectSavedTurns(page, [3]);
  await page.goto('./');
  const keys = await inStore(page, 'records', 'getAllKeys');
  await inStore(page, 'records', 'put', 'junk', keys[2]);
  await button(page, 'Continue').click();
  await game.ready();
  await expect(page.getByRole('status')).toContainText('That save was damaged');
  await expectSavedTurns(page, [(await game.read()).turn, 3]);

  const [id] = keys[0];
  await inStore(page, 'records', 'delete', keys[0]);
  await inStore(page, 'summaries', 'put', { ...(await inStore(page, 'summaries', 'get', id)), format: 2 }, id);
  await game.tap('Escape');
  await button(page, 'Saved games').click();
  await page.getByRole('button', { name: 'Needs a newer Lockstep' }).click();
  await expect(page.getByRole('alert')).toContainText('This save is kept, but cannot be opened');
  expect(await inStore(page, 'records', 'count')).toBeGreaterThanOrEqual(keys.length + 1);
  expect(await inStore(page, 'summaries', 'get', id)).toMatchObject({ format: 2, turn: 3 });
});

test('the fixture imports with its progress and options, once; a bad file is refused', async ({ game, page }) => {
  await allowAudits(page);
  await page.goto('./');
  await button(page, 'Saved games').click();
  await chooseFiles(page, 'Import', {
    name: '<b>.json',
    mimeType: 'application/json',
    buffer: Buffer.from('{"format":'),
  });
  await expect(page.getByRole('alert')).toContainText('<b>.json: it is not a Lockstep export');
  for (const added of ['1 saved game', '0 saved games']) {
    await chooseFiles(page, 'Import', FIXTURE);
    await expect(page.getByRole('alert')).toContainText(`Added ${added}`);
  }
  await expectAccessible(page);
  const { stored, saves } = parseArchive(readFileSync(await exported(page), 'utf8'));
  expect(saves).toEqual(parseArchive(readFileSync(FIXTURE, 'utf8')).saves);
  expect(JSON.parse(stored['lockstep.options'])).toMatchObject({ stepMs: 100 });
  expect(JSON.parse(stored['lockstep.progress']).best).toEqual({ 'the-escort': 22 });
  await row(page, 4).click();
  await game.ready();
  expect(await game.read()).toMatchObject({ turn: 4, player: [4, 0], facing: 'south' });
});

test('a gamepad alone restores the copy that an export keeps, after a reload', async ({ page }) => {
  const press = await plugInGamepad(page);
  const game = await begin(page, 'New game');
  await game.type('. .');
  await expectSavedTurns(page, [2]);
  await game.tap('Escape');
  await button(page, 'Saved games').click();
  await button(page, 'Export').focus();
  await press(SOUTH);
  await expect(page.getByRole('alert')).toContainText('A copy is kept');

  await page.goto('./');
  await inStore(page, 'summaries', 'clear');
  await button(page, 'Saved games').click();
  await expect(button(page, /^Restore/)).toBeVisible();
  await button(page, 'Import').focus();
  await press(SOUTH);
  await expect(page.getByRole('alert')).toContainText('needs a keyboard or a mouse');
  await press(DOWN, SOUTH);
  await expect(page.getByRole('alert')).toContainText('Added 1 saved game');
  await expectSavedTurns(page, [2]);
});

test('while the database is full, play goes on and can be exported; then saving catches up', async ({ page }) => {
  const game = await begin(page, 'New game');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.isFull) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  await game.type('. . .');
  await expect(page.getByRole('status')).toContainText('not saved');
  await game.tap('Escape');
  const { saves } = parseArchive(readFileSync(await exported(page), 'utf8'));
  expect(saves.map(({ summary }) => summary.turn)).toEqual([3]);

  await button(page, 'Title screen').click();
  await expectSavedTurns(page, [0]);
  await page.evaluate(() => {
    window.isFull = false;
  });
  await button(page, 'Continue').click();
  await expectSavedTurns(page, [3]);
  await expect(page.getByRole('status')).toBeEmpty();
});

test('with no database at all, play goes on and the player is told', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  const game = await begin(page, 'New game');
  await expect(page.getByRole('status')).toContainText('not saved');
  expect(await game.play('. .')).toMatchObject({ turn: 2 });
});
