import type { TerrainName } from './terrain';

/** A run of variants of one material, as layers of the texture array that holds all sheets of its size. */
export interface Material {
  readonly name: string;
  readonly size: number;
  readonly variants: number;
}

export interface Theme {
  readonly materials: readonly Material[];
  /** The material on a wall's faces, or on any other cell's floor. */
  readonly surfaces: Readonly<Record<TerrainName, string>>;
}

const CRYPT = {
  materials: [
    { name: 'ashlar', size: 512, variants: 4 },
    { name: 'flags', size: 512, variants: 4 },
    { name: 'vault', size: 512, variants: 2 },
    { name: 'dressed', size: 512, variants: 1 },
    { name: 'brick', size: 512, variants: 1 },
    { name: 'timber', size: 512, variants: 1 },
    { name: 'cross', size: 512, variants: 1 },
    { name: 'shaft', size: 256, variants: 1 },
  ],
  surfaces: {
    bedrock: 'ashlar',
    floor: 'flags',
    exit: 'flags',
    cross: 'cross',
    'low roof': 'flags',
    brick: 'brick',
    timber: 'timber',
    pit: 'shaft',
    water: 'shaft',
    rough: 'flags',
    spikes: 'flags',
    secret: 'ashlar',
    stairs: 'flags',
    trapdoor: 'shaft',
  },
} as const;

export const THEMES = { crypt: CRYPT, cistern: CRYPT, ruin: CRYPT, forge: CRYPT } as const satisfies Record<
  string,
  Theme
>;

export type ThemeName = keyof typeof THEMES;
export const DEFAULT_THEME: ThemeName = 'crypt';

/** Where a material's first variant lies: which texture array, and which layer of it. */
export interface Slot {
  readonly array: number;
  readonly layer: number;
  readonly variants: number;
}

/** The sheet size of each of a theme's texture arrays. */
export const sheetSizes = (theme: Theme): number[] => [...new Set(theme.materials.map(({ size }) => size))];

export function slotsOf(theme: Theme): Record<string, Slot> {
  const sizes = sheetSizes(theme);
  const nextLayers = sizes.map(() => 0);
  const slots: Record<string, Slot> = {};
  for (const { name, size, variants } of theme.materials) {
    const array = sizes.indexOf(size);
    slots[name] = { array, layer: nextLayers[array], variants };
    nextLayers[array] += variants;
  }
  return slots;
}

/** The reader of level files has checked the name. */
export const themeNamed = (name: string): Theme => THEMES[name as ThemeName];

/** The image in `assets/textures/` that holds one array's layers, top to bottom. */
export const sheetFile = (theme: string, size: number, map: 'albedo' | 'surface'): string =>
  `${theme}-${size}-${map}.webp`;
