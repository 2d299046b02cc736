import { enterEditor, ROOMY, savedText, tab, verdict } from './support/desk';
import { expect, test } from './support/fixtures';
import { GamePage } from './support/game-page';
import { PlanPage } from './support/plan';
import { button } from './support/roles';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a new user makes a puzzle, proves it and sends it, and a friend wins it and edits a copy', async ({
  page,
  browser,
}) => {
  const plan = new PlanPage(page);
  await enterEditor(page);
  await page.setViewportSize(ROOMY);
  await button(page, 'Drafts').click();
  await button(page, 'New level').click();
  await expect(verdict(page)).toHaveText('Par 8');
  await plan.choose('Pit');
  await plan.drag([
    [4, 1],
    [4, 7],
  ]);
  await expect(verdict(page)).toHaveText('No way to win');
  await plan.choose('Crate');
  await plan.drag([[2, 3]]);
  await expect(verdict(page)).toHaveText('Par 10');
  await tab(page, 'Level').click();
  await page.getByLabel('Name', { exact: true }).fill('Mind the gap');
  await button(page, 'Share').click();
  await expect(page.getByText('Proved. It can be won unhurt in 10 turns, and in no fewer.')).toBeVisible();
  await expect(page.getByText('It is on the clipboard.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();

  const friend = new GamePage(await browser.newPage());
  await friend.page.goto(link);
  await friend.ready();
  await friend.play('n e e e e e e e e s');
  await expect(friend.page.getByText('10 turns · par 10')).toBeVisible();
  await button(friend.page, 'Edit a copy').click();
  await expect(verdict(friend.page)).toHaveText('Par 10');
  await friend.page.setViewportSize(ROOMY);
  expect(await savedText(friend.page)).toMatch(/^name: Mind the gap\n.*kind: crate.*\nsolution: n e/s);
  await friend.page.close();
});
