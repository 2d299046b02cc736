import { expect, test } from './support/fixtures';
import { closeOptions, openOptions, radio, reload, slider } from './support/options';
import { button } from './support/roles';
import { HALL } from './support/rooms';

const LEVER = `
map: |
  @
  .
  .
things:
  - { kind: lever, at: [0, 0], side: north, opens: [behind] }
  - { kind: door, id: behind, at: [0, 1], side: south }
`;

test('sensitivity, inverted look and step speed take effect, and are saved', async ({ game, page }) => {
  await page.clock.install();
  await game.openText(HALL);
  await openOptions(game, 'Looking');
  await slider(page, 'Look sensitivity').fill('0.3');
  await page.getByRole('checkbox', { name: 'Inverted look' }).check();
  await radio(page, 'Play').check();
  await slider(page, 'Step speed').press('Home');

  await reload(game);
  await game.hand.grab();
  await game.hand.waitForLock();
  await game.hand.move(100, -50);
  expect(await game.drawn()).toMatchObject({ yaw: expect.closeTo(30, 1), pitch: expect.closeTo(-15, 1) });
  await game.freeze();
  await game.tick(50);
  await game.tap('KeyW');
  expect((await game.tick(300)).idle).toBe(false);
  expect((await game.tick(250)).idle).toBe(true);
});

test('captions are off until asked for, and then name a sound and follow it round', async ({ game, page }) => {
  const door = page.getByRole('list', { name: 'Captions' }).getByText('Portcullis');
  await game.openText(LEVER);
  await game.holdMessages();
  await game.play('un');
  await expect(door).toHaveCount(0);
  await openOptions(game, 'Sound');
  await page.getByRole('checkbox', { name: 'Captions' }).check();

  await reload(game);
  await game.holdMessages();
  await game.play('un');
  await expect(door).toHaveText('Portcullis rattles up behind');
  await game.tap('KeyE');
  await expect(door).toHaveText('Portcullis rattles up right');
  await expect(door.locator('.pointer')).toHaveCSS('rotate', '90deg');
  await door.evaluate((element) => element.getAnimations()[0].finish());
  await expect(door).toHaveCount(0);
});

test('interface scale resizes the HUD, is saved, and is reset with its page alone', async ({ game, page }) => {
  const width = async () => (await page.getByRole('region', { name: 'Compass' }).boundingBox()).width;
  await game.openText(HALL);
  const usual = await width();
  await openOptions(game, 'Picture');
  await radio(page, '130%').check();
  await closeOptions(game);
  const map = page.getByRole('region', { name: 'Map' }).locator('canvas');
  await expect.poll(() => map.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(1);
  await openOptions(game, 'Play');
  await page.getByRole('checkbox', { name: 'Corner map' }).uncheck();
  await reload(game);
  expect((await width()) / usual).toBeCloseTo(1.3, 1);

  await openOptions(game, 'Picture');
  await button(page, 'Reset this page').click();
  await closeOptions(game);
  expect(await width()).toBe(usual);
  await expect(page.getByRole('region', { name: 'Map' })).toBeHidden();
});
