import type { Page } from '@playwright/test';

export const [RIGHT_BUMPER, RIGHT_TRIGGER, LEFT_STICK] = [5, 7, 10];
export const [SOUTH, EAST, NORTH, SELECT, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 3, 8, 9, 12, 13, 14, 15];

/** Call before the page opens. Returns a function that taps buttons, or tilts four axes, a frame each. */
export async function plugInGamepad(page: Page) {
  await page.addInitScript(() => {
    window.presses = [];
    let down = null;
    // By the frame and not by the reading: Babylon.js also reads the gamepads, when it makes a scene.
    const next = () => {
      down = window.presses.shift();
      requestAnimationFrame(next);
    };
    next();
    navigator.getGamepads = () => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({
        pressed: index === down || index === window.heldButton,
      }));
      const axes = Array.isArray(down) ? down : (window.heldAxes ?? [0, 0, 0, 0]);
      // A browser leaves a gap where a gamepad has been unplugged.
      return [null, { id: 'Pad', index: 1, mapping: 'standard', buttons, axes }];
    };
  });
  return async (...buttons) => {
    await page.evaluate((all) => window.presses.push(...all.flatMap((each) => [each, null])), buttons);
    await page.waitForFunction(() => window.presses.length === 0);
  };
}

/** Keeps four axes tilted. Without any, it lets go. */
export const holdSticks = (page: Page, axes?: number[]) =>
  page.evaluate((heldAxes) => void Object.assign(window, { heldAxes }), axes);

/** Keeps one button down under the taps that follow. Without one, it lets go. */
export const holdButton = (page: Page, button?: number) =>
  page.evaluate((index) => void Object.assign(window, { heldButton: index }), button);
