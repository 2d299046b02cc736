import sharp from 'sharp';
import { expect, test } from './support/fixtures';
import { openOptions, radio, reload, slider } from './support/options';
import { change, light } from './support/pixels';
import { CORRIDOR } from './support/rooms';

/** The middle of the 3D view, by default all of it, as a few grey levels. Torches flicker, so no two are the same. */
async function thumbnail(game, share = 1) {
  await game.drawn();
  const { width, height } = game.page.viewportSize();
  const margin = (1 - share) / 2;
  const clip = { x: width * margin, y: height * margin, width: width * share, height: height * share };
  const shot = await game.page.screenshot({ clip, style: '#interface { opacity: 0 }' });
  return sharp(shot).resize(24, 14, { fit: 'fill' }).greyscale().raw().toBuffer();
}
const drawnWidth = (page) => page.locator('#view').evaluate((canvas) => canvas.width);

test('field of view and brightness change the picture behind the menu, and are saved', async ({ game, page }) => {
  await game.openText(CORRIDOR);
  await openOptions(game, 'Picture');
  await slider(page, 'Field of view').fill('130');
  const halfWidth = (degrees) => Math.tan((degrees * Math.PI) / 360);
  const [wide, middle] = [await thumbnail(game), await thumbnail(game, halfWidth(80) / halfWidth(130))];
  await slider(page, 'Field of view').fill('80');
  const narrow = await thumbnail(game);
  expect(change(narrow, middle)).toBeLessThan(change(narrow, wide) / 2);

  await slider(page, 'Brightness').press('End');
  const bright = await thumbnail(game);
  expect(light(bright) / light(narrow)).toBeGreaterThan(1.4);
  await reload(game);
  expect(change(bright, await thumbnail(game))).toBeLessThan(0.12);
});

test('low draws fewer and plainer pixels, high smooths them, and each shows the same scene', async ({ game, page }) => {
  await page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { drawElements, useProgram } = gl;
    let isPlain = false;
    gl.useProgram = function (program) {
      useProgram.call(this, program);
      // Stone reads its colour always, and its relief unless plain.
      if (program && this.getUniformLocation(program, 'albedo0'))
        isPlain = this.getAttachedShaders(program).some((part) => /#define PLAIN/.test(this.getShaderSource(part)));
    };
    gl.drawElements = function (...args) {
      window.drawing = { isPlain, samples: this.getParameter(this.SAMPLES), width: this.drawingBufferWidth };
      drawElements.apply(this, args);
    };
  });
  const expectDrawing = (drawing) => expect.poll(() => page.evaluate(() => window.drawing)).toEqual(drawing);
  await game.openText(CORRIDOR);
  await openOptions(game, 'Picture');
  await radio(page, 'Medium').check();
  await expectDrawing({ isPlain: false, samples: 0, width: 480 });
  const medium = await thumbnail(game);
  await radio(page, 'High').check();
  await expectDrawing({ isPlain: false, samples: 4, width: 480 });
  expect(change(medium, await thumbnail(game))).toBeLessThan(0.12);
  await radio(page, 'Low').check();
  await expectDrawing({ isPlain: true, samples: 0, width: 360 });
  expect(change(medium, await thumbnail(game))).toBeLessThan(0.35);
  await reload(game);
  await expectDrawing({ isPlain: true, samples: 0, width: 360 });
});

test('auto quality draws less when frames are slow, but never in a driven browser', async ({ game, page }) => {
  const slowFrames = async () => {
    for (let frame = 0; frame < 22; frame++) await game.tick(200);
  };
  await page.clock.install();
  await game.openText(CORRIDOR);
  await game.freeze();
  await slowFrames();
  expect(await drawnWidth(page)).toBe(480);
  await page.evaluate(() => Object.defineProperty(navigator, 'webdriver', { value: false }));
  await slowFrames();
  expect(await drawnWidth(page)).toBe(360);
});
