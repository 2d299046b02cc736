import { expect, test } from './support/fixtures';
import { HALL } from './support/rooms';

test('a step, a turn and a look each move the picture in the very next frame', async ({ game, page }) => {
  await page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { getUniformLocation, uniform4f } = gl;
    gl.getUniformLocation = function (program, name) {
      const location = getUniformLocation.call(this, program, name);
      return location && Object.assign(location, { name });
    };
    gl.uniform4f = function (location, ...values) {
      if (location.name === 'eye') window.eye = { x: values[0], y: values[2] };
      uniform4f.call(this, location, ...values);
    };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => window.waiting?.push(callback) ?? request(callback);
  });
  await game.openText(HALL);

  /** A frame is stamped as it begins, and a key may be handled between that and its drawing: the worst case. */
  async function changeInOneFrame(input) {
    await game.idle();
    const seen = () => page.evaluate(() => ({ ...window.eye, yaw: window.lockstep.yaw, pitch: window.lockstep.pitch }));
    await page.evaluate(() => {
      window.waiting = [];
    });
    await expect.poll(() => page.evaluate(() => window.waiting.length)).toBeGreaterThan(0);
    const [before, stamp] = [await seen(), await page.evaluate(() => performance.now())];
    await input();
    await page.evaluate((now) => {
      for (const callback of window.waiting.splice(0)) callback(now);
    }, stamp);
    const after = await seen();
    await page.evaluate(() => {
      const { waiting } = window;
      window.waiting = undefined;
      for (const callback of waiting) requestAnimationFrame(callback);
    });
    return Object.fromEntries(Object.keys(after).map((key) => [key, Math.sign(after[key] - before[key])]));
  }

  const still = { x: 0, y: 0, yaw: 0, pitch: 0 };
  expect(await changeInOneFrame(() => game.tap('KeyZ'))).toEqual(still);
  expect(await changeInOneFrame(() => game.tap('KeyW'))).toEqual({ ...still, y: -1 });
  expect(await changeInOneFrame(() => game.tap('KeyE'))).toEqual({ ...still, yaw: 1 });
  await game.hand.grab();
  await game.hand.waitForLock();
  expect(await changeInOneFrame(() => game.hand.move(20, -20))).toEqual({ ...still, yaw: 1, pitch: 1 });
  await game.hand.letGo();
  expect(await changeInOneFrame(() => page.keyboard.down('KeyJ'))).toEqual({ ...still, yaw: -1 });
});
