import type { Tile } from './tile';

// What terrain packs add to a level beyond their rules. The rules never read any of it.

/** 0xRRGGBB. */
export type Rgb = number;

export interface Named {
  /** As a level writes it: `PACK/NAME`. */
  readonly name: string;
  /** As the player reads it. */
  readonly title: string;
}

/** How a pack's creature differs, to the eye and ear, from the built-in kind whose model it wears. */
export interface Guise extends Named {
  /** Three built-in kinds: the one that it moves like, and those whose voice and icon it has. */
  readonly like: string;
  readonly voice: string;
  readonly icon: string;
  readonly tint?: Rgb;
  readonly glow?: Rgb;
  readonly scale: number;
  readonly lore?: string;
}

/** Square tiles of a PNG sheet, counted from 0 in reading order. Each cell shows one of them. */
export interface Art {
  readonly sheet: Uint8Array;
  /** A second sheet of the same shape, in which white stands out and black is sunk. */
  readonly heights?: Uint8Array;
  readonly size: number;
  readonly tiles: readonly number[];
  readonly gloss: number;
}

/** A pack's terrain that a level's legend names. */
export interface AddedTerrain extends Named {
  readonly tile: Tile;
  readonly glyph: string;
  readonly colour: Rgb;
  /** Without it, the theme's. */
  readonly art?: Art;
}
