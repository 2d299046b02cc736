import { strToU8 } from 'fflate';
import { scatter } from '../../src/core/content/scatter';
import { png } from '../../src/core/formats/packs/testing/packs';

export const times = (count: number, write: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => write(index)).join('');

/** A level of open floor, which starts at its top left. */
export const floor = (width: number, height: number): string =>
  `map: |\n  @${times(height, () => `  ${'.'.repeat(width)}\n`).slice(3)}`;

export const sokoban = (puzzles: number): string =>
  times(puzzles, (i) => `; ${i}\n#######\n#@ $ .#\n#  *  #\n#######\n\n`);

const noise = (seed: number) => Buffer.alloc(256 * 769).map((_, i) => (i % 769 ? scatter(i, seed) * 16 : 0));

/** The pack `a`, with so many terrains, each on a sheet of 256. */
export const packFiles = (count: number) => ({
  'pack.yaml': strToU8(
    `name: a\nterrains:\n${times(count, (i) => `  t${i}: { like: floor, colour: 000, sheet: ${i}.png }\n`)}`,
  ),
  ...Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.png`, png(256, 256, { rows: noise(i) })])),
});
