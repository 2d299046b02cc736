import { expect, near, test } from './support/fixtures';
import { CORRIDOR, HALL } from './support/rooms';

/** Refuses pointer lock while `window.isLockRefused`, as a browser does, and notes each request. */
function gateTheLock(isRefused) {
  const request = Element.prototype.requestPointerLock;
  Object.assign(window, { isLockRefused: isRefused, lockRequests: [] });
  Element.prototype.requestPointerLock = function (options) {
    window.lockRequests.push(options?.unadjustedMovement ? 'raw' : 'plain');
    if (window.isLockRefused) return Promise.reject(new DOMException('Refused', 'SecurityError'));
    if (options?.unadjustedMovement) return Promise.reject(new DOMException('No raw input', 'NotSupportedError'));
    return request.call(this);
  };
}

test('losing focus releases the held key and the right button', async ({ game, page }) => {
  await game.openText(CORRIDOR);
  await game.hand.grab();
  await game.hand.waitForLock();
  await game.hand.sweep(20);
  await page.keyboard.down('KeyW');
  await page.waitForFunction(() => window.lockstep.turn >= 2);
  // A headless page never loses focus of itself.
  const turn = await page.evaluate(() => {
    window.dispatchEvent(new Event('blur'));
    return window.lockstep.turn;
  });
  expect(await game.idle()).toMatchObject({ turn, yaw: near(90) });
  await game.hand.waitForLock(false);
});

test('a left click during free look swings, and releasing the right button first ends the look', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.openText(`${HALL}things: [{ kind: brain, id: prey, at: [3, 2] }]`);
  await game.hand.grab();
  await game.hand.sweep(30);
  await game.freeze();
  await game.tick(50);
  expect((await game.read()).creatures.prey).toBeDefined();
  await page.mouse.down();
  const swung = await game.read();
  expect([swung.turn, swung.creatures.prey]).toEqual([1, undefined]);
  await game.hand.letGo();
  await game.hand.sweep(10);
  expect(await game.tick(2000)).toMatchObject({ yaw: near(0), turn: 1, idle: true });
  await page.mouse.up();
});

test('a lock refused after Esc and Resume raises no error, and a click is asked for', async ({ game, page }) => {
  await page.addInitScript(gateTheLock, false);
  await game.openText(HALL);
  await game.tap('Escape');
  await page.getByRole('checkbox', { name: 'Always Freelook' }).check();
  await page.getByRole('button', { name: 'Resume' }).click();
  await game.hand.waitForLock();

  // On Esc a browser ends the lock, tells the page of no key, and refuses another lock for a second or so.
  await page.evaluate(() => {
    window.isLockRefused = true;
    document.exitPointerLock();
  });
  await page.getByRole('button', { name: 'Resume' }).click();
  const prompt = page.getByText(/click to/i);
  await expect(prompt).toBeVisible();
  await page.evaluate(() => Object.assign(window, { isLockRefused: false }));
  await game.hand.click();
  await game.hand.waitForLock();
  await expect(prompt).toBeHidden();
  expect(await page.evaluate(() => window.lockRequests)).toEqual(['raw', 'plain', 'plain', 'plain']);
});

test('with pointer lock denied outright, free look works by dragging', async ({ game, page }) => {
  await page.addInitScript(gateTheLock, true);
  await game.openText(HALL);
  await game.hand.grab();
  await game.hand.sweep(-60);
  expect(await game.drawn()).toMatchObject({ facing: 'west', yaw: near(300) });
  await game.hand.letGo();
  expect(await game.idle()).toMatchObject({ facing: 'west', yaw: near(270) });
  expect(await page.evaluate(() => window.lockRequests)).toHaveLength(1);
});

test('a right click opens no context menu on the title screen, in play or in the menu', async ({ game, page }) => {
  const expectNoMenu = async () => {
    await page.evaluate(() => {
      window.menuEvent = undefined;
      window.addEventListener('contextmenu', (event) => Object.assign(window, { menuEvent: event }), true);
    });
    await game.hand.grab();
    await game.hand.letGo();
    expect(await page.evaluate(() => window.menuEvent?.defaultPrevented)).toBe(true);
  };
  await page.goto('./');
  await page.getByRole('button').first().waitFor();
  await expectNoMenu();
  await game.openText(HALL);
  await expectNoMenu();
  await game.tap('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectNoMenu();
});
