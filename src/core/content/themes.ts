import type { TerrainName } from './terrain';

/** A run of variants of one material. `size` is that of its files; all are drawn at `SHEET_SIZE`. */
export interface Material {
  readonly name: string;
  readonly size: number;
  readonly variants: number;
}

/** Where a prop goes: on a wall, in a niche, at a wall's foot, or under the roof. */
export const PLACES = ['wall', 'niche', 'foot', 'roof'] as const;
export type Place = (typeof PLACES)[number];

/** The names of models: the theme's torch, and what it has for each place. The first for the roof is a lamp. */
export interface Props extends Readonly<Record<Place, readonly string[]>> {
  readonly light: string;
}

export interface Theme {
  readonly props: Props;
  readonly materials: readonly Material[];
  /** The material on a wall's faces, or on any other cell's floor. */
  readonly surfaces: Readonly<Record<TerrainName, string>>;
}

/** Every theme has a material for each of these uses. Those that may glow come first, and those of one size together. */
const MATERIALS = [
  // The walls and floors of halls, then of corridors.
  { name: 'ashlar', size: 512, variants: 3 },
  { name: 'flags', size: 512, variants: 3 },
  { name: 'lining', size: 512, variants: 2 },
  { name: 'path', size: 512, variants: 2 },
  // A dado in its lower half, and a frieze in its upper.
  { name: 'band', size: 512, variants: 1 },
  { name: 'dressed', size: 512, variants: 1 },
  { name: 'brick', size: 512, variants: 1 },
  { name: 'vault', size: 384, variants: 2 },
  { name: 'ceiling', size: 384, variants: 1 },
  { name: 'rib', size: 384, variants: 1 },
  { name: 'column', size: 384, variants: 1 },
  { name: 'timber', size: 384, variants: 1 },
  { name: 'cross', size: 384, variants: 1 },
  { name: 'shaft', size: 384, variants: 1 },
  // A skylight or a high window. Its gloss says where light comes through.
  { name: 'window', size: 384, variants: 1 },
] as const satisfies readonly Material[];

export type MaterialName = (typeof MATERIALS)[number]['name'];

const SURFACES: Record<TerrainName, MaterialName> = {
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
};

const theme = (props: Props): Theme => ({ materials: MATERIALS, surfaces: SURFACES, props });

export const THEMES = {
  crypt: theme({
    light: 'sconce',
    wall: ['banner', 'chains', 'crypt-shield'],
    niche: ['skulls', 'urn', 'crypt-candles'],
    foot: ['crypt-bones', 'crypt-headstones'],
    roof: ['crypt-chandelier'],
  }),
  cistern: theme({
    light: 'cistern-lantern',
    wall: ['cistern-spout', 'cistern-valve', 'cistern-outfall'],
    niche: ['cistern-scallop', 'cistern-amphorae'],
    foot: ['cistern-reeds', 'cistern-main'],
    roof: ['cistern-corona', 'cistern-bucket', 'cistern-stalactites'],
  }),
  ruin: theme({
    light: 'ruin-cresset',
    wall: ['ruin-sun', 'ruin-roots', 'ruin-wisteria'],
    niche: ['ruin-bust', 'ruin-planter'],
    foot: ['ruin-column', 'ruin-ferns'],
    roof: ['ruin-censer', 'ruin-bell', 'ruin-tendrils'],
  }),
  forge: theme({
    light: 'forge-brazier',
    wall: ['forge-furnace', 'forge-gears', 'forge-tools'],
    niche: ['forge-crucible', 'forge-anvil'],
    foot: ['forge-trough', 'forge-ingots'],
    roof: ['forge-ladle', 'forge-hoist'],
  }),
};

export type ThemeName = keyof typeof THEMES;
export const DEFAULT_THEME: ThemeName = 'crypt';

/** Where a material's first variant lies: which texture array, and which layer of it. */
export interface Slot {
  readonly array: number;
  readonly layer: number;
  readonly variants: number;
}

/** A theme is one texture array, the first, since a choice of array costs every pixel. */
export const SHEET_SIZE = 512;

/** The sizes of a theme's files, in the order of its materials. */
export const sheetSizes = (theme: Theme): number[] => [...new Set(theme.materials.map(({ size }) => size))];

export function slotsOf(theme: Theme): Record<string, Slot> {
  const slots: Record<string, Slot> = {};
  let layer = 0;
  for (const { name, variants } of theme.materials) {
    slots[name] = { array: 0, layer, variants };
    layer += variants;
  }
  return slots;
}

/** The reader of level files has checked the name. */
export const themeNamed = (name: string): Theme => THEMES[name as ThemeName];

/** The models that dress a theme. */
export function propsOf(theme: string): string[] {
  const { props } = themeNamed(theme);
  return [props.light, ...PLACES.flatMap((place) => props[place])];
}

export const placeOf = (props: Props, model: string): Place =>
  PLACES.find((place) => props[place].includes(model)) ?? 'wall';

/** The image in `assets/textures/` that holds the layers of one size, top to bottom. */
export const sheetFile = (theme: string, size: number, map: 'albedo' | 'surface'): string =>
  `${theme}-${size}-${map}.webp`;
