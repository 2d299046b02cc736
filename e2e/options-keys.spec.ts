import { expect, test } from './support/fixtures';
import { EAST, NORTH, plugInGamepad, START } from './support/gamepad';
import { closeOptions, openOptions, reload, storeOptions } from './support/options';
import { button } from './support/roles';
import { HALL } from './support/rooms';

const slot = (page, name) => page.getByRole('button', { name: `${name}:` });
const told = (page, words) => expect(page.getByText(words)).toBeVisible();

async function ask(page, name) {
  await slot(page, name).click();
  await expect(slot(page, name)).toHaveAttribute('aria-pressed', 'true');
}

test('a key is rebound by position, shown as printed, exchanged in a conflict, saved and reset', async ({
  game,
  page,
}) => {
  await game.openText(HALL);
  await openOptions(game, 'Keys');
  await ask(page, 'Step forward, key');
  await game.tapPrinted('Semicolon', 'ö');
  await expect(slot(page, 'Step forward, key')).toHaveText('Ö');
  await ask(page, 'Wait, key');
  await game.tap('KeyD');
  await told(page, 'D was taken from Step right, which now has Space.');

  await reload(game);
  await expect(page.getByRole('list', { name: 'Keys' })).toContainText('DWait');
  await game.tap('KeyW', 'Semicolon', 'KeyD', 'Space');
  expect(await game.read()).toMatchObject({ player: [4, 2], turn: 3 });

  await openOptions(game, 'Keys');
  await button(page, 'Reset this page').click();
  await closeOptions(game);
  await game.tap('Semicolon', 'KeyW');
  expect(await game.read()).toMatchObject({ player: [4, 1], turn: 4 });
});

test('mouse and gamepad buttons are rebound, and free look can go on a key', async ({ game, page }) => {
  const press = await plugInGamepad(page);
  await game.openText(HALL);
  await openOptions(game, 'Keys');
  await ask(page, 'Step forward, other key');
  await page.mouse.down();
  await page.mouse.up();
  await told(page, 'Click was taken from Swing the sword');
  await ask(page, 'Step left, gamepad');
  await press(NORTH);
  await ask(page, 'Step right, gamepad');
  await press(EAST);
  await ask(page, 'Free look (hold), key');
  await game.tap('KeyO');
  await closeOptions(game);

  await game.hand.click();
  await press(NORTH, NORTH, EAST);
  expect(await game.read()).toMatchObject({ player: [2, 2], turn: 4 });
  await page.keyboard.down('KeyO');
  await game.hand.waitForLock();
  await game.hand.sweep(60);
  await page.keyboard.up('KeyO');
  await game.hand.waitForLock(false);
  expect(await game.idle()).toMatchObject({ facing: 'east' });
});

test('no binding, chosen or stored, takes the menu away', async ({ game, page }) => {
  const press = await plugInGamepad(page);
  await storeOptions(page, { bindings: { menu: [], wait: ['Escape', 'PadStart', 'Space'] } });
  await game.openText(HALL);
  await openOptions(game, 'Keys');
  for (const key of ['Escape', 'ControlLeft']) {
    await ask(page, 'Use, key');
    await game.tap(key);
    await told(page, 'Nothing was changed.');
    await expect(slot(page, 'Use, key')).toHaveText('F');
  }
  await ask(page, 'Use, gamepad');
  await press(START);
  await expect(slot(page, 'Use, gamepad')).toHaveText('South');
  await ask(page, 'Use, key');
  await game.tap('KeyF');
  await expect(page.getByRole('rowheader', { name: 'Use no key' })).toBeVisible();
  await closeOptions(game);
  await press(START);
  await expect(button(page, 'Resume')).toBeVisible();
  expect((await game.read()).turn).toBe(0);
});
