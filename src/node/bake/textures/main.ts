import { writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { sheetFile, sheetSizes, THEMES, type ThemeName } from '../../../core/content/themes';
import { namesAsked } from '../names-asked';
import { CISTERN } from './cistern';
import { CRYPT } from './crypt';
import type { Field } from './field';
import { FORGE } from './forge';
import { RUIN } from './ruin';
import { bakeSheet } from './sheet';

const FOLDER = new URL('../../../../assets/textures/', import.meta.url);
const FIELDS: Record<ThemeName, Record<string, Field>> = { crypt: CRYPT, cistern: CISTERN, ruin: RUIN, forge: FORGE };
const QUALITY = { albedo: 76, surface: 58 };
/** What is left of a theme's 1.5 MB after its props and sound. */
const MOST_BYTES = 870_000;
/** Slopes are softened until the sheets fit, which shows less than harder compression. */
const BLURS = [0.6, 0.8, 1, 1.3, 1.7, 2.2];

async function bakeTheme(name: ThemeName): Promise<void> {
  const arrays = sheetSizes(THEMES[name]).map((size) => {
    const sheets = THEMES[name].materials
      .filter((material) => material.size === size)
      .flatMap((material) =>
        Array.from({ length: material.variants }, (_, variant) =>
          bakeSheet(FIELDS[name][material.name], size, variant),
        ),
      );
    return { size, sheets };
  });
  const write = async (map: keyof typeof QUALITY, blur: number | false): Promise<number> => {
    let bytes = 0;
    for (const { size, sheets } of arrays) {
      const layers = Buffer.concat(sheets.map((sheet) => new Uint8Array(sheet[map].buffer)));
      const image = await sharp(layers, { raw: { width: size, height: size * sheets.length, channels: 3 } })
        .blur(blur && { sigma: blur, minAmplitude: 0.05 })
        .webp({ quality: QUALITY[map], smartSubsample: true })
        .toBuffer();
      writeFileSync(new URL(sheetFile(name, size, map), FOLDER), image);
      bytes += image.length;
    }
    return bytes;
  };
  const albedoBytes = await write('albedo', false);
  for (const blur of BLURS) {
    const bytes = albedoBytes + (await write('surface', blur));
    if (bytes <= MOST_BYTES) return console.log(`${name}: ${Math.round(bytes / 1000)} kB, slopes blurred by ${blur}`);
  }
  throw new Error(`The ${name}'s sheets do not fit in ${MOST_BYTES} bytes`);
}

for (const name of namesAsked('theme', Object.keys(THEMES) as ThemeName[])) await bakeTheme(name);
