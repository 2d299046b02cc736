import { CREATURES, type Species } from '../content/creatures';
import { addedId, START_GLYPH, TERRAINS, type Terrain, type TerrainName } from '../content/terrain';
import { speciesOf, type TerrainPack } from '../content/terrain-pack';
import { DEFAULT_THEME, placeOf, THEMES, themeNamed } from '../content/themes';
import { schemaOf } from '../formats/key-table';
import { PROP, propKindsOf, TORCH } from '../formats/level-setting';
import type { Schema } from '../formats/shape';
import { kindsWith } from '../formats/things/kinds';
import type { ThingKind } from '../formats/things/thing-kind';
import { MAX_SIZE } from '../sim/kind';
import { type Tile, terrainTile } from '../sim/tile';
import { type Data, wordOf } from './text/data';
import { kindOf, type Stamp } from './thing';

export interface Ground {
  /** What a plan's rows hold for it. */
  readonly glyph: string;
  readonly title: string;
  /** The built-in terrain that it is, or that it is like. */
  readonly like: Terrain & { readonly name: TerrainName };
  /** A pack's own. */
  readonly dye?: { readonly tile: Tile; readonly colour: number };
  readonly isUnknown?: true;
}

const like = (name: TerrainName): Ground['like'] => TERRAINS.find((each) => each.name === name) ?? TERRAINS[0];

/** All that a level can hold, given its theme and its packs. It is made from the reader's tables. */
export class Catalogue {
  readonly kinds: Record<string, ThingKind>;
  readonly grounds: readonly Ground[];
  readonly species: ReadonlyMap<string, Species>;
  /** The kinds of the theme's props, and whether each hangs from the roof. */
  readonly props: ReadonlyMap<string, boolean>;
  private readonly byGlyph: Map<string, Ground>;

  constructor(
    readonly packs: readonly TerrainPack[] = [],
    theme?: Data,
  ) {
    this.kinds = kindsWith(packs);
    const added = packs.flatMap(({ creatures }) => creatures).map((row) => [row.name, speciesOf(row)] as const);
    this.species = new Map<string, Species>([...CREATURES.map((row) => [row.name, row] as const), ...added]);
    const builtIn = TERRAINS.flatMap((row) => ('glyph' in row ? { glyph: row.glyph, title: row.name, like: row } : []));
    this.grounds = [
      ...builtIn,
      { glyph: START_GLYPH, title: 'start', like: like('floor') },
      ...packs
        .flatMap(({ terrains }) => terrains)
        .map((row) => ({
          glyph: row.name,
          title: row.title,
          like: like(row.like),
          dye: { colour: row.colour, tile: terrainTile(addedId(row.like, 1), row.rules) },
        })),
    ];
    this.byGlyph = new Map<string, Ground>([
      ...this.grounds.map((ground) => [ground.glyph, ground] as const),
      ...builtIn.map((ground) => [ground.title, ground] as const),
      [' ', builtIn[0]],
    ]);
    const themeName = Object.hasOwn(THEMES, wordOf(theme)) ? wordOf(theme) : DEFAULT_THEME;
    const { kinds, models } = propKindsOf(themeName);
    this.props = new Map(kinds.map((kind, i) => [kind, placeOf(themeNamed(themeName).props, models[i]) === 'roof']));
  }

  /** A glyph that means nothing is drawn as floor, under its problem. */
  groundOf(glyph: string): Ground {
    return this.byGlyph.get(glyph) ?? { glyph, title: glyph, like: like('floor'), isUnknown: true };
  }

  speciesOf(sort: Stamp): Species | undefined {
    return sort.list === 'things' ? this.species.get(kindOf(sort)) : undefined;
  }

  /** The keys that a thing takes, beside `kind`, `id` and `at`. */
  schemaOf(sort: Stamp): Schema {
    const kind = kindOf(sort);
    if (sort.list === 'things') return schemaOf(Object.hasOwn(this.kinds, kind) ? this.kinds[kind].keys : {});
    const { side } = (sort.list === 'torches' ? TORCH : PROP).schema.properties ?? {};
    return sort.list === 'props' && this.props.get(kind) ? {} : { properties: { side }, required: ['side'] };
  }

  takes(sort: Stamp, key: string): boolean {
    if (sort.list !== 'things') return key === 'side' && !this.props.get(kindOf(sort));
    return this.kinds[kindOf(sort)]?.keys?.[key] !== undefined;
  }

  /** The cells along each side of its body. */
  sizeOf(sort: Stamp): number {
    const size = Number(sort.fields.size);
    return Number.isInteger(size) && size >= 1 && size <= MAX_SIZE ? size : (this.speciesOf(sort)?.size ?? 1);
  }
}
