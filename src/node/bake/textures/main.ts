import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { sheetFile, sheetSizes, THEMES, type ThemeName } from '../../../core/content/themes';
import { CISTERN } from './cistern';
import { CRYPT } from './crypt';
import type { Field } from './field';
import { FORGE } from './forge';
import { RUIN } from './ruin';
import { bakeSheet } from './sheet';

const FOLDER = new URL('../../../../assets/textures/', import.meta.url);
const FIELDS: Record<ThemeName, Record<string, Field>> = { crypt: CRYPT, cistern: CISTERN, ruin: RUIN, forge: FORGE };
const QUALITY = { albedo: 78, surface: 55 };
const wanted = process.argv.slice(2);

for (const [name, theme] of Object.entries(THEMES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const size of sheetSizes(theme)) {
    const sheets = theme.materials
      .filter((material) => material.size === size)
      .flatMap((material) =>
        Array.from({ length: material.variants }, (_, variant) =>
          bakeSheet(FIELDS[name as ThemeName][material.name], size, variant),
        ),
      );
    for (const map of ['albedo', 'surface'] as const) {
      const file = sheetFile(name, size, map);
      const layers = Buffer.concat(sheets.map((sheet) => new Uint8Array(sheet[map].buffer)));
      const written = await sharp(layers, { raw: { width: size, height: size * sheets.length, channels: 3 } })
        .webp({ quality: QUALITY[map], smartSubsample: true })
        .toFile(fileURLToPath(new URL(file, FOLDER)));
      console.log(`${file}: ${sheets.length} layers, ${Math.round(written.size / 1000)} kB`);
    }
  }
}
