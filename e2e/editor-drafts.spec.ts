import { readFileSync } from 'node:fs';
import { allowAudits, expectAccessible } from './support/audit';
import {
  downloaded,
  enterEditor,
  expectDrafts,
  openFile,
  ROOMY,
  savedText,
  tab,
  textPane,
  verdict,
  writeLevel,
} from './support/desk';
import { expect, test } from './support/fixtures';
import { button } from './support/roles';
import { onlyIfLong } from './support/suite';

const FIXTURE = JSON.parse(readFileSync('e2e/fixtures/drafts-format-1.json', 'utf8'));
const ROOMS = 'Near\r\n#####\r\n#@$.#\r\n#####\r\n\r\nFar\r\n######\r\n#@$ .#\r\n######\r\n';

async function sitDown(page) {
  await allowAudits(page);
  await enterEditor(page);
  await page.setViewportSize(ROOMY);
  return page;
}

/** As the first release of the editor left its database. */
const plant = (records) =>
  new Promise((done) => {
    const opening = indexedDB.open('lockstep-drafts', 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore('notes');
      const drafts = opening.result.createObjectStore('drafts');
      for (const record of records) drafts.put(record, record.key);
    };
    opening.onsuccess = () => done(opening.result.close());
  });

test('drafts of format 1 open, and the last key before the tab closes is kept', async ({ page, context }) => {
  await page.route('**/blank', (route) => route.fulfill({ body: '', contentType: 'text/html' }));
  await page.goto('./blank');
  await page.evaluate(plant, FIXTURE);
  await sitDown(page);
  await button(page, 'Drafts').click();
  await expectDrafts(page, ['The long way', 'Half typed']);
  await button(page, 'Delete Half typed').click();
  await button(page.getByRole('dialog'), 'Undo').click();
  await page.locator('.card', { hasText: 'Half typed' }).click();
  await tab(page, 'Text').click();
  await textPane(page).press('ControlOrMeta+End');
  await page.keyboard.type(': x');
  await page.close();
  expect(await savedText(await sitDown(await context.newPage()))).toBe('name: Half typed\nthings: [{ kind: x');
});

test('a collection becomes a campaign, which is ordered, saved, opened and played', async ({ page, game }) => {
  onlyIfLong();
  await sitDown(page);
  await openFile(page, 'rooms.sok', ROOMS);
  await expectDrafts(page, ['Near', 'Far']);
  await button(page, 'Take them all as a campaign').click();
  await button(page, 'Move Far earlier').click();
  await page.getByRole('textbox', { name: 'The campaign’s name' }).fill('Two rooms');
  await expectAccessible(page);
  const drafts = page.getByRole('dialog', { name: 'Drafts' });
  const file = await downloaded(page, button(drafts, 'Save'));
  expect(file.name).toBe('two-rooms.campaign.yaml');
  expect(file.text).toMatch(/^campaign: Two rooms\n---\n.*name: Far\n.*---\n.*name: Near\n/s);
  await button(page, 'Close').click();

  await openFile(page, file.name, file.text.replace('Two rooms', 'Again'));
  await expect(page.locator('.ledger span')).toHaveText(['Far', 'Near']);
  await expect(page.locator('.spines .card')).toHaveCount(2);
  await button(drafts, 'Share').click();
  await expect(page.getByText('Not proved: “Far” and 1 more have no stored solution that wins.')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#campaign=/);
  await page.keyboard.press('Escape');
  await button(drafts, 'Play').click();
  await page.setViewportSize({ width: 480, height: 270 });
  await page.getByRole('button', { name: /Far/ }).click();
  await game.ready();
  await game.play('e e');
  await expect(button(page, 'Next level')).toBeVisible();
  await button(page, 'Back to the editor').click();
  await expect(page.locator('.ledger span')).toHaveText(['Far', 'Near']);
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem('lockstep.progress'))?.customBest ?? {})).toEqual(
    {},
  );
});

test('a campaign’s levels are proved at one press, but for one that cannot be won', async ({ page }) => {
  await enterEditor(page);
  await page.setViewportSize(ROOMY);
  await openFile(page, 'rooms.sok', `Stuck\n#####\n#$@.#\n#####\n\n${ROOMS}`);
  await button(page, 'Take them all as a campaign').click();
  await button(page, 'Prove all').click();
  await expect(page.locator('.ledger small')).toHaveText(['No stored solution', 'Par 1', 'Par 2']);
  await expect(button(page, 'Prove all')).toBeEnabled();
});

test('two tabs that edit one draft each keep their own', async ({ page, context }) => {
  onlyIfLong();
  await writeLevel(await sitDown(page), 'name: First');
  const other = await sitDown(await context.newPage());
  await writeLevel(other, 'name: Second');
  await writeLevel(page, 'name: Third');
  await button(page, 'Drafts').click();
  await expectDrafts(page, ['Third', 'Second']);
});

test('drafts are made, copied and renamed, and a bad file changes none', async ({ page }) => {
  onlyIfLong();
  await sitDown(page);
  await button(page, 'Drafts').click();
  await button(page, 'Built-in').click();
  await page.locator('.card', { hasText: 'The Well' }).click();
  await expect(verdict(page)).toHaveText(/^Par \d+/);
  await button(page, 'Drafts').click();
  await button(page, 'Levels').click();
  await button(page, 'Duplicate The Well').click();
  await button(page, 'Rename The Well').click();
  await page.keyboard.type('<b>Mine: 1');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await button(page, 'New level').click();
  await openFile(page, 'bad.map', 'type octile\nheight 1\nwidth 2\nmap\n.X\n');
  await expect(page.getByRole('alert')).toContainText('bad.map:5: unknown terrain "X"');

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['type octile\nheight 1\nwidth 3\nmap\n...\n'], 'arena.map'));
    return data;
  });
  await page.dispatchEvent('.editor', 'drop', { dataTransfer });
  await expect(verdict(page)).toHaveText('Par 2');
  await button(page, 'Drafts').click();
  await expectDrafts(page, ['arena', 'Untitled', '<b>Mine: 1', 'The Well (copy)', 'My first level']);
});

test('a store that refuses is told of, and is caught up once it has room', async ({ page, context }) => {
  onlyIfLong();
  await sitDown(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await writeLevel(page, 'name: Kept');
  await expect(page.getByRole('alert')).toContainText('This browser is not storing your changes');
  expect((await downloaded(page, button(page, 'Save a file'))).text).toBe('name: Kept');
  await page.evaluate(() => void window.makeRoom());
  await writeLevel(page, 'name: Stored');
  await expect(button(page, 'Save a file')).toHaveCount(0);
  expect(await savedText(await sitDown(await context.newPage()))).toBe('name: Stored');
});
