import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixtures';

/** Frames are held meanwhile, as software drawing would starve the audit. */
export async function expectAccessible(page) {
  await page.evaluate(() => window.holdFrames(true));
  // Words that are fading in have no contrast yet.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) if (animation.animationName === 'appear') animation.finish();
  });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  await page.evaluate(() => window.holdFrames(false));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Call before the page opens. */
export const allowAudits = (page) =>
  page.addInitScript(() => {
    const request = requestAnimationFrame;
    let held = null;
    window.requestAnimationFrame = (callback) => (held ? held.push(callback) : request(callback));
    window.holdFrames = (isHeld) => {
      const waiting = held ?? [];
      held = isHeld ? [] : null;
      for (const callback of waiting) request(callback);
    };
  });
