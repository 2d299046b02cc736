import { expect, near, test } from './support/fixtures';
import { EAST, holdSticks, plugInGamepad, RIGHT_BUMPER, START, UP } from './support/gamepad';
import { HALL } from './support/rooms';

test('44° does not reorient and 46° does, unseen; W then goes the new way; release springs to it', async ({ game }) => {
  await game.openText(HALL);
  const start = await game.read();
  await game.hand.grab();
  await game.hand.waitForLock();
  await game.hand.sweep(44);
  expect(await game.drawn()).toMatchObject({ facing: 'north', yaw: near(44) });

  for (const [pixels, facing] of [
    [6, 'north'],
    [2, 'east'],
    [6, 'east'],
  ]) {
    const before = await game.read();
    await game.hand.move(pixels);
    expect(await game.drawn()).toMatchObject({ facing, yaw: expect.closeTo(before.yaw + pixels * 0.15, 2) });
  }
  await game.hand.move(0, -100);
  expect(await game.drawn()).toMatchObject({ yaw: near(46), pitch: near(15), turn: 0, hash: start.hash });

  await game.tap('KeyW');
  expect(await game.idle()).toMatchObject({ player: [4, 3], yaw: near(46) });
  await game.hand.letGo();
  expect(await game.idle()).toMatchObject({ facing: 'east', yaw: near(90), pitch: near(0), turn: 1 });
  await game.hand.waitForLock(false);
});

test('a lone spike is dropped, a delta under 200 is not, and a 200° flick reorients twice', async ({ game }) => {
  await game.openText(HALL);
  await game.hand.grab();
  await game.hand.waitForLock();
  for (const pixels of [3, 4, -400, 3]) await game.hand.move(pixels);
  expect((await game.drawn()).yaw).toBeCloseTo(1.5, 2);
  for (const pixels of [199, -3, -199, -7]) await game.hand.move(pixels);
  for (const pixels of [333, 500, 500]) await game.hand.move(pixels);
  expect(await game.drawn()).toMatchObject({ facing: 'south', yaw: expect.closeTo(199.95, 2), turn: 0 });
});

test('the release and the turn are drawn frame by frame, and a grab in mid-spring holds still', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.openText(HALL);
  await game.hand.grab();
  await game.hand.sweep(60);
  await game.freeze();
  await game.hand.letGo();
  expect((await game.read()).idle).toBe(false);
  const caught = await game.tick(80);
  expect(caught.yaw).toBeGreaterThan(62);
  expect(caught.yaw).toBeLessThan(88);
  await page.mouse.down({ button: 'right' });
  expect((await game.tick(300)).yaw).toBeCloseTo(caught.yaw, 2);

  await game.tap('KeyE');
  expect(await game.read()).toMatchObject({ facing: 'south', idle: false });
  const { yaw } = await game.tick(80);
  expect(yaw).toBeGreaterThan(caught.yaw + 10);
  expect(yaw).toBeLessThan(caught.yaw + 80);
  await game.hand.letGo();
  expect(await game.tick(250)).toMatchObject({ facing: 'south', yaw: near(180), idle: true, turn: 0 });
});

test('held keys look round, and the view springs to the new facing', async ({ game, page }) => {
  await page.clock.install();
  await game.openText(HALL);
  await game.freeze();
  await game.tick(50);
  for (const key of ['KeyL', 'KeyK']) await page.keyboard.down(key);
  for (let frame = 0; frame < 4; frame++) await game.tick(100);
  expect(await game.tick(100)).toMatchObject({ facing: 'east', yaw: near(55), pitch: near(-55) });
  for (const key of ['KeyL', 'KeyK']) await page.keyboard.up(key);
  expect(await game.tick(400)).toMatchObject({ yaw: near(90), pitch: near(0), turn: 0 });
});

test('X glances behind, and undo and restart restore the facing', async ({ game, page }) => {
  await game.openText(HALL);
  await page.keyboard.down('KeyX');
  expect(await game.idle()).toMatchObject({ facing: 'north', yaw: near(180), turn: 0 });
  await page.keyboard.up('KeyX');
  await game.tap('KeyE', 'KeyW', 'KeyE', 'KeyW', 'KeyE', 'Backspace');
  expect(await game.idle()).toMatchObject({ facing: 'south', yaw: near(180), player: [4, 3] });
  await game.tap('KeyR');
  expect(await game.read()).toMatchObject({ facing: 'north', turn: 0, player: [3, 3] });
  await game.tap('Backspace');
  expect(await game.idle()).toMatchObject({ facing: 'south', yaw: near(180), player: [4, 3] });
});

test('Always Freelook survives a reload, needs no button and never springs back', async ({ game, page }) => {
  await game.openText(HALL);
  await game.tap('Escape');
  await page.getByRole('checkbox', { name: 'Always Freelook' }).check();
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.reload();
  await game.ready();

  await game.hand.click();
  await game.hand.waitForLock();
  const before = await game.drawn();
  await game.hand.sweep(90 + 30 - before.yaw);
  await page.mouse.down({ button: 'right' });
  await game.hand.letGo();
  await game.drawn();
  expect(await game.idle()).toMatchObject({ facing: 'east', yaw: near(120), turn: 0 });

  await game.tap('Escape');
  await expect(page.getByRole('checkbox', { name: 'Always Freelook' })).toBeChecked();
  await game.hand.waitForLock(false);
});

test('a gamepad steps, turns and looks, and opens and closes the menu', async ({ game, page }) => {
  const press = await plugInGamepad(page);
  await game.openText(HALL);
  await press(RIGHT_BUMPER, UP);
  expect(await game.idle()).toMatchObject({ facing: 'east', player: [4, 3] });
  await holdSticks(page, [0, 0, 0, -1]);
  await page.waitForFunction(() => window.lockstep.pitch > 1);
  await holdSticks(page);
  await press(START);
  await expect(page.getByRole('dialog')).toBeVisible();
  await press(EAST);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await game.idle()).toMatchObject({ turn: 1, pitch: near(0) });
});
