import sharp from 'sharp';
import { CATALOGUE } from './catalogue';
import { pixelOf } from './picture';

for (const { picture, coloursPath, heightsPath } of CATALOGUE) {
  const raw = { width: picture.size * picture.tiles.length, height: picture.size };
  const heights = new Uint8ClampedArray(raw.width * raw.height);
  const colours = new Uint8ClampedArray(heights.length * 3);
  for (let i = 0; i < heights.length; i++) {
    const { colour, grey } = pixelOf(picture, i);
    colours.set(colour, i * 3);
    heights[i] = grey;
  }
  await sharp(colours, { raw: { ...raw, channels: 3 } })
    .png({ palette: true, colours: 128, dither: 0 })
    .toFile(coloursPath);
  await sharp(heights, { raw: { ...raw, channels: 1 } })
    .toColourspace('b-w')
    .png({ compressionLevel: 9, adaptiveFiltering: true })
    .toFile(heightsPath);
}
