import { allowAudits, expectAccessible } from './support/audit';
import { expect, test } from './support/fixtures';
import { cellAt, fullMap, middle, spot } from './support/full-map';
import { DOWN, EAST, NORTH, plugInGamepad, RIGHT, SELECT, SOUTH, UP } from './support/gamepad';
import { closeOptions, openOptions, storeOptions } from './support/options';
import { button } from './support/roles';
import { CORRIDOR } from './support/rooms';

const MARKUP = '<img src=x onerror=alert(1)>';

/** Its middle cell is [3, 2]. */
const ROOM = `
name: Room
mapped: true
facing: south
map: |
  @.^...>
  .......
  .......
  .......
  .......
things:
  - {kind: door, at: [0, 1], side: east}
`;

const notes = (page) => page.getByRole('region', { name: 'Notes' }).getByRole('button');

test('the keyboard plays by the compass, travels, stops at danger and wins from the map', async ({ game, page }) => {
  await game.openText(ROOM);
  await game.holdMessages();
  await game.tap('KeyM', 'KeyS', 'KeyQ', 'KeyF', 'KeyD', 'KeyV', 'Space', 'Backspace', 'KeyW');
  expect(await game.idle()).toMatchObject({ player: [1, 0], turn: 5, facing: 'north' });
  await expect(page.getByRole('img', { name: /hearts?$/ })).toBeVisible();

  const { hearts } = await game.read();
  await game.tap('ArrowRight');
  await expect(spot(page)).toContainText('Spikes');
  await game.tap('Enter');
  await expect(page.getByText('the next step would cost a heart')).toBeVisible();
  expect(await game.idle()).toMatchObject({ hearts, turn: 5 });

  await game.tap('Escape');
  await expect(fullMap(page)).toBeHidden();
  await game.tap('KeyM');
  await expect(fullMap(page)).toBeVisible();
  await page.keyboard.press('Shift+ArrowRight');
  await expect(spot(page)).toContainText('7 steps away');
  await game.tap('Enter');
  await page.waitForFunction(() => window.lockstep.status === 'won');
  expect(await game.read()).toMatchObject({ hearts, turn: 12 });
});

test('the mouse travels, and writes, edits and deletes a note that stays text', async ({ game, page }) => {
  await allowAudits(page);
  await game.openText(ROOM);
  await game.tap('KeyM');
  const [x, y] = await middle(page);
  await page.mouse.click(x, y);
  expect(await game.idle()).toMatchObject({ player: [3, 2] });

  await page.mouse.click(x, y, { button: 'right' });
  const field = page.getByRole('textbox', { name: 'Note' });
  await expect(field).toBeFocused();
  await page.keyboard.insertText(MARKUP.padEnd(200, '!'));
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(notes(page)).toHaveText([MARKUP.padEnd(80, '!')]);
  await game.tap('KeyG');
  await expect(page.getByRole('region', { name: 'Legend' })).toContainText('Wiring');
  await expectAccessible(page);

  const { turn } = await game.read();
  await notes(page).click();
  await game.tap('KeyN');
  await field.fill('');
  await page.keyboard.type('was d');
  await game.tap('Enter');
  await expect(notes(page)).toHaveText(['was d']);
  await game.tap('Delete');
  await expect(notes(page)).toHaveCount(0);
  expect(await game.idle()).toMatchObject({ turn });
});

test('a drag pans, the wheel zooms, and a key stops a long walk', async ({ game, page }) => {
  await game.openText(`${CORRIDOR}mapped: true`);
  await game.tap('KeyM');
  const [x, y] = await middle(page);
  await page.mouse.move(x + 100, y);
  await page.mouse.down();
  await page.mouse.move(x - 100, y, { steps: 2 });
  await page.mouse.up();
  const [[centre], [side]] = [await cellAt(page, x, y), await cellAt(page, x + 100, y)];
  expect(centre).toBeGreaterThan(8);
  expect((await game.read()).turn).toBe(0);

  await page.mouse.move(x, y);
  await page.mouse.wheel(0, 600);
  let nudge = 0;
  await expect.poll(async () => (await cellAt(page, x + 100 + (++nudge % 2), y))[0]).toBeGreaterThan(side + 10);

  await page.keyboard.press('Shift+ArrowRight');
  await game.tap('Enter');
  await page.waitForFunction(() => window.lockstep.turn >= 2);
  await game.tap('KeyA');
  const { player, turn } = await game.idle();
  expect(player).toEqual([turn, 0]);
  expect(turn).toBeLessThan(side + 10);
});

test('a gamepad alone steps, travels and writes', async ({ game, page }) => {
  const press = await plugInGamepad(page);
  await game.openText(ROOM);
  await press(SELECT, null, RIGHT, [0, 1, 0, 0], [0, 1, 0, 0]);
  await expect(spot(page)).toContainText('2 steps away · 1, 2');
  await press(NORTH, DOWN, SOUTH);
  await expect(page.getByRole('textbox')).toHaveValue('Danger');
  await press(DOWN, DOWN, DOWN, DOWN, DOWN, RIGHT, SOUTH, UP, UP, UP, UP, UP, UP, UP, SOUTH);
  await expect(notes(page)).toHaveText(['Dangerb']);
  await press(SOUTH);
  expect(await game.idle()).toMatchObject({ player: [1, 2], turn: 3 });
  await press(EAST, SELECT);
  await expect(fullMap(page)).toBeHidden();
  expect(await game.idle()).toMatchObject({ player: [1, 1], turn: 2 });
});

test('the map’s keys and buttons are rebound beside older bindings, and the game keeps its own', async ({
  game,
  page,
}) => {
  const press = await plugInGamepad(page);
  await storeOptions(page, { bindings: { wait: ['KeyN'] } });
  await game.openText(ROOM);
  await openOptions(game, 'Keys');
  await expect(button(page, 'Note, key: none')).toBeAttached();
  await button(page, 'Cursor south, key: ↓').click();
  await game.tap('KeyK');
  await button(page, 'Travel, gamepad: South').click();
  await press(NORTH);
  await expect(button(page, 'Note, gamepad: South')).toBeAttached();
  await expect(button(page, 'Look down, key: K')).toBeAttached();
  await closeOptions(game);
  await game.tap('KeyM');
  await expect(fullMap(page)).toContainText('↑←K→ Cursor');
  await game.tap('KeyN', 'KeyK', 'KeyK');
  await expect(spot(page)).toContainText('2 steps away');
  await press(NORTH);
  expect(await game.idle()).toMatchObject({ player: [0, 2], turn: 3 });
});

test('under Always Freelook the map frees the pointer, and gives it back', async ({ game, page }) => {
  await storeOptions(page, { alwaysFreelook: true });
  await game.openText(ROOM);
  await game.hand.click();
  await game.hand.waitForLock();
  await game.tap('KeyM');
  await game.hand.waitForLock(false);
  await page.mouse.click(...(await middle(page)));
  expect(await game.idle()).toMatchObject({ player: [3, 2] });
  await game.tap('KeyM');
  await game.hand.waitForLock();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('no torchlight shows on the mist beyond the level', async ({ game, page }) => {
  await game.openText('map: "@"');
  await game.tap('KeyM');
  const warmth = () =>
    page.locator('.map-canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, canvas.height >> 1, canvas.width, 1);
      const cell = 1.9 * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      const redAt = (cells) => data[4 * Math.round(canvas.width / 2 - cells * cell)];
      return [redAt(2.7), redAt(3.7), redAt(4.7), redAt(0.4) > 60];
    });
  await expect.poll(warmth).toEqual([15, 15, 15, true]);
});

test('the map and its legend fit the window from 1024×600 to 4K', async ({ game, page }) => {
  await game.openText(ROOM);
  await game.tap('KeyM');
  await expect(fullMap(page)).toBeVisible();
  await game.tap('KeyG');
  for (const [width, height] of [
    [1024, 600],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of ['.map-canvas', '.full-map .key', '.full-map footer'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    await expect
      .poll(() => page.locator('.map-canvas').evaluate((canvas) => canvas.width))
      .toBeGreaterThan(0.7 * width);
  }
});
