import sharp from 'sharp';
import { expect, test } from 'vitest';
import { CATALOGUE } from './catalogue';
import { pixelOf } from './picture';

/** A prime, so that the samples fall all over every tile. */
const STRIDE = 251;

// Heights are stored without loss, unlike colours.
test.each(CATALOGUE)('the $name sheet is what the baker makes today', async ({ picture, heightsPath }) => {
  const stored = await sharp(heightsPath).extractChannel(0).raw().toBuffer();
  const samples = Array.from({ length: stored.length / STRIDE }, (_, i) => i * STRIDE);
  const baked = Uint8ClampedArray.from(samples, (index) => pixelOf(picture, index).grey);
  expect(samples.filter((index, i) => stored[index] !== baked[i]).length, 'run `npm run bake:packs`').toBe(0);
});
