import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { RELIEF_DEPTH } from '../../../core/content/terrain-pack';
import { GLACIER } from './glacier';
import type { Picture } from './picture';
import { VILLA } from './villa';

const FOLDER = new URL('../../../../assets/packs/', import.meta.url);
const PACKS = { glacier: GLACIER, villa: VILLA };
/** The grey of a height of 0, which leaves room for dents. */
const LEVEL = 64;

async function bake(name: string, { size, tiles }: Picture): Promise<void> {
  const width = size * tiles.length;
  const colours = new Uint8ClampedArray(width * size * 3);
  const heights = new Uint8ClampedArray(width * size);
  for (let i = 0; i < heights.length; i++) {
    const [x, y] = [i % width, Math.floor(i / width)];
    const [field, variant] = tiles[Math.floor(x / size)];
    const { colour, height } = field(((x % size) + 0.5) / size, 1 - (y + 0.5) / size, variant);
    colours.set(colour, i * 3);
    heights[i] = LEVEL + (255 * height) / RELIEF_DEPTH;
  }
  const pathOf = (file: string): string => fileURLToPath(new URL(file, FOLDER));
  const raw = { width, height: size };
  await sharp(colours, { raw: { ...raw, channels: 3 } })
    .png({ palette: true, colours: 128, dither: 0 })
    .toFile(pathOf(`${name}.png`));
  await sharp(heights, { raw: { ...raw, channels: 1 } })
    .toColourspace('b-w')
    .png({ compressionLevel: 9, adaptiveFiltering: true })
    .toFile(pathOf(`${name}-heights.png`));
}

for (const [pack, pictures] of Object.entries(PACKS)) {
  for (const [name, picture] of Object.entries(pictures)) await bake(`${pack}/${name}`, picture);
}
