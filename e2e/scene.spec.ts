import { expect, test } from './support/fixtures';

/** A bomb, a smash and water are all still to be seen. */
const SIEGE = `
weapons: [bombs]
hearts: 9
map: |
  ...#...
  ...#...
  ==.#...
  ...#...
  ..@....
  ~..#...
things:
  - { kind: hulk, at: [0, 0] }
`;

test('no shader is built in play, whatever first comes into view', async ({ game, page }) => {
  await page.addInitScript(() => {
    const { linkProgram } = WebGL2RenderingContext.prototype;
    window.links = 0;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      window.links++;
      linkProgram.call(this, program);
    };
  });
  await game.openText(SIEGE);
  const atStart = await page.evaluate(() => window.links);
  expect(atStart).toBeGreaterThan(5);
  for (const key of ['Digit1', 'Space', 'Space', 'KeyQ', 'KeyQ']) await game.tap(key);
  expect((await game.idle()).turn).toBe(3);
  await game.drawn();
  expect(await page.evaluate(() => window.links)).toBe(atStart);
});
