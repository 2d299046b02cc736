import { expect, test } from './support/fixtures';
import { holdButton, LEFT_STICK, plugInGamepad, UP } from './support/gamepad';
import { storeOptions } from './support/options';
import { countPixels, floorAhead, widthOf } from './support/pixels';

const RED = (red, green, blue) => red > 170 && green < 80 && blue < 70;
const VIOLET = (red, green, blue) => blue > 110 && blue > green * 1.4 && red > green;
/** Loose, since the cone of the view lies over the cell ahead. */
const MAP_DANGER = (red, green, blue) => red > 110 && red > green * 1.6 && red > blue * 1.6;

const room = (things, hearts = 3) => `
facing: north
hearts: ${hearts}
weapons: [sword]
map: |
  .....
  .....
  ..@..
  .....
  .....
things: [${things}]
`;
const AHEAD = room('{ kind: chaser, at: [2, 0] }');

const sign = (page, name) => page.getByRole('img', { name });

/** The middle of a cell of the corner map, which is so many cells from the player's. */
async function mapCell(page, east, south) {
  const { x, y, width, height } = await page.locator('.corner-map .map-player').boundingBox();
  return { x: x + (east + 0.05) * width, y: y + (south + 0.05) * height, width: width * 0.9, height: height * 0.9 };
}

test('a costly step is drawn on the floor and on the map, and a safe one is not', async ({ game, page }) => {
  await game.openText(AHEAD);
  await game.idle();
  expect((await countPixels(page, floorAhead(page), RED))[0]).toBeGreaterThan(200);
  expect((await countPixels(page, await mapCell(page, 0, -1), MAP_DANGER))[0]).toBeGreaterThan(5);
  expect(await countPixels(page, await mapCell(page, 1, 0), MAP_DANGER)).toEqual([0]);
  await expect(sign(page, 'Step forward: costs 1 heart')).toBeVisible();
  await expect(sign(page, 'Wait: safe')).toBeVisible();

  await game.tap('KeyE');
  await game.idle();
  expect(await countPixels(page, floorAhead(page), RED)).toEqual([0]);
  await expect(page.getByText('chaser on your left strikes if you step left')).toBeVisible();
  expect(await game.play('.')).toMatchObject({ hearts: 3 });
  await expect(sign(page, 'Wait: costs 1 heart')).toBeVisible();
  await expect(sign(page, 'sword: costs 1 heart')).toBeVisible();
  expect(await game.play('.')).toMatchObject({ hearts: 2 });
});

/** The row of tokens at the far edge of the cell ahead. */
function tollRow(page) {
  const { width, height } = page.viewportSize();
  return { x: width * 0.3, y: height * 0.66, width: width * 0.4, height: height * 0.12 };
}
const RIM = (red, green, blue) => red > 100 && red > green * 2.4 && red > blue * 2.4;

test('every other command that would hurt is drawn on the floor and on the map', async ({ game, page }) => {
  const door = '{ kind: door, at: [2, 1], side: north, open: true }';
  const things = `${door}, { kind: potion, at: [2, 1] }, { kind: chaser, at: [2, 3] }`;
  await game.openText(room(things, 5).replace('[sword]', '[sword, bombs, crossbow]'));
  // In so small a window the prompt lies over the row, and the flash of a blow would tint it.
  await page.addStyleTag({ content: '.prompt, .warning, .flash { display: none }' });
  const strip = page.locator('.corner-map').getByRole('img', { name: /^These cost a heart/ });
  const token = page.viewportSize().width * 0.036;
  const drawn = async () => Math.ceil((await widthOf(page, tollRow(page), RIM)) / token);
  await game.idle();
  await expect(strip).toHaveAccessibleName('These cost a heart, wait, sword, bomb, crossbow');

  await game.play('n .');
  await expect(strip).toHaveAccessibleName('These cost a heart, wait, use, sword, bomb, crossbow, drink');
  await expect(strip.locator('svg')).toHaveCount(7);
  expect(await drawn()).toBe(7);
  await game.tap('KeyE');
  await game.idle();
  await expect(strip).not.toHaveAccessibleName(/use/);
  expect(await drawn()).toBe(6);
  await page.keyboard.down('ShiftLeft');
  await game.tap('Space');
  await expect(strip).toBeHidden();
  expect(await drawn()).toBe(0);
});

test('on a large level a worker foresees, and keeps step through an undo', async ({ game, page }) => {
  const rows = Array.from({ length: 100 }, (_, y) => `  ${(y === 2 ? '@' : '').padEnd(100, y < 3 ? '.' : '#')}`);
  const worker = page.waitForEvent('worker');
  await game.openText(`facing: east\nmap: |\n${rows.join('\n')}\nthings: [{ kind: chaser, at: [2, 2] }]`);
  let isClosed = false;
  (await worker).on('close', () => {
    isClosed = true;
  });
  await expect(sign(page, 'Step forward: costs 1 heart')).toBeVisible();
  await game.tap('Space');
  await expect(sign(page, 'Wait: costs 1 heart')).toBeVisible();
  await game.tap('Backspace');
  await expect(sign(page, 'Wait: safe')).toBeVisible();
  expect(isClosed).toBe(false);
});

test('a gamepad previews while its left stick is pressed', async ({ game, page }) => {
  const press = await plugInGamepad(page);
  await game.openText(AHEAD);
  const preview = page.getByRole('region', { name: 'Preview' });
  await holdButton(page, LEFT_STICK);
  await press(null, UP);
  await expect(preview).toContainText('If you step forward costs 1 heart');
  await holdButton(page);
  await expect(preview).toBeHidden();
  expect((await game.read()).turn).toBe(0);
});

test('with the marks turned off, none is drawn', async ({ game, page }) => {
  await storeOptions(page, { marks: 'none' });
  await game.openText(AHEAD);
  await game.idle();
  expect(await countPixels(page, floorAhead(page), RED)).toEqual([0]);
  expect(await countPixels(page, await mapCell(page, 0, -1), MAP_DANGER)).toEqual([0]);
  await expect(page.getByRole('region', { name: 'What each move costs' })).toBeHidden();
});

test('Shift previews a command, with a ghost, and plays nothing', async ({ game, page }) => {
  await game.openText(AHEAD);
  const { hash } = await game.idle();
  const preview = page.getByRole('region', { name: 'Preview' });
  const middle = { x: 210, y: 120, width: 60, height: 70 };
  const [before] = await countPixels(page, middle, VIOLET);
  await page.keyboard.down('ShiftLeft');
  await game.tap('KeyW');
  await expect(preview).toContainText('If you step forward costs 1 heart, to a chaser');
  await game.tap('Space');
  await expect(preview).toContainText('If you wait safe');
  expect((await countPixels(page, middle, VIOLET))[0]).toBeGreaterThan(before + 500);
  await page.keyboard.up('ShiftLeft');
  await expect(preview).toBeHidden();
  expect(await game.idle()).toMatchObject({ turn: 0, hash });
});

test('a faced lever shows its door, and a loss turns to what struck', async ({ game, page }) => {
  const door = '{ kind: door, id: d, at: [4, 2], side: west }, { kind: lever, at: [2, 0], side: north, opens: [d] }';
  await game.openText(room(`${door}, { kind: chaser, at: [2, 4] }`, 1));
  await game.play('n n');
  await expect(sign(page, 'It works a shut door to the south')).toBeVisible();
  await game.type('. .');
  await expect(page.getByText('On turn 4, from the south.')).toBeVisible();
  expect(await game.idle()).toMatchObject({ status: 'lost', facing: 'south', yaw: 180 });
  await game.tap('Backspace');
  expect(await game.idle()).toMatchObject({ status: 'playing', turn: 3, facing: 'north' });
  await expect(sign(page, 'Wait: costs your life')).toBeVisible();
});
