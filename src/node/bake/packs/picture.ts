import { RELIEF_DEPTH } from '../../../core/content/terrain-pack';
import type { Colour, Field } from '../textures/field';

/** One sheet of an example pack: a row of tiles. In each field, v runs up the picture. */
export interface Picture {
  readonly size: number;
  readonly tiles: readonly (readonly [field: Field, variant: number])[];
}

/** The grey of a height of 0, which leaves room for dents. */
const LEVEL = 64;

/** A pixel, counted in reading order across all the tiles. */
export function pixelOf({ size, tiles }: Picture, index: number): { colour: Colour; grey: number } {
  const width = size * tiles.length;
  const [x, y] = [index % width, Math.floor(index / width)];
  const [field, variant] = tiles[Math.floor(x / size)];
  const { colour, height } = field(((x % size) + 0.5) / size, 1 - (y + 0.5) / size, variant);
  return { colour, grey: LEVEL + (255 * height) / RELIEF_DEPTH };
}
