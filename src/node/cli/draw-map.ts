import { CREATURES } from '../../core/content/creatures';
import { addedTerrainOf, START_GLYPH, TERRAINS, type Terrain, terrainOf } from '../../core/content/terrain';
import { isGlyph } from '../../core/formats/level-map';
import { NOBODY } from '../../core/sim/bodies';
import { litBombs } from '../../core/sim/clocks';
import type { Cell } from '../../core/sim/grid';
import type { Level } from '../../core/sim/level';
import type { State } from '../../core/sim/state';
import { CRATE, PIT, type Tile } from '../../core/sim/tile';

export const GLYPHS = {
  crate: '$',
  plate: '*',
  item: '!',
  bomb: '¤',
  teleporter: '&',
  trapdoor: '-',
  part: '•',
  ghost: ':',
};
const ARROW_GLYPHS = '↑→↓←';

/** Each kind takes the first letter of its name that nothing else has. */
export const LETTERS = new Map<string, string>();
for (const { name } of CREATURES) {
  const taken = [...TERRAINS.map((row: Terrain) => row.glyph), ...LETTERS.values()];
  LETTERS.set(name, [...name.toUpperCase(), ...name].find((letter) => !taken.includes(letter)) ?? name[0]);
}

const SPARE_GLYPHS = Array.from({ length: 0x200 }, (_, code) => String.fromCharCode(0x30 + code)).filter((each) =>
  /[\p{Nd}\p{Lu}\p{Ll}]/u.test(each),
);

/** By name, the glyph of each pack's terrain: its letter in the legend, unless the drawing uses that for something else. */
export function addedGlyphsOf({ creatures, setting: { terrains } }: Level): Map<string, string> {
  const letters = creatures.map(({ kind }) => LETTERS.get(kind.name));
  const taken = new Set([...Object.values(GLYPHS), ...ARROW_GLYPHS, ...letters]);
  const spare = SPARE_GLYPHS.filter(
    (each) => !taken.has(each) && !isGlyph(each) && !terrains.some(({ glyph }) => glyph === each),
  );
  return new Map(terrains.map(({ name, glyph }) => [name, taken.has(glyph) ? (spare.shift() ?? glyph) : glyph]));
}

/** The map, one character to a cell as in the file. */
export function drawMap(state: State): string[] {
  const { grid, level, tiles, bodies } = state;
  const fixtures = new Map<Cell, string>([
    ...level.plates.map(({ at }) => [at, GLYPHS.plate] as const),
    ...level.arrows.map(({ at, facing }) => [at, ARROW_GLYPHS[facing]] as const),
    ...level.trapdoors
      .filter(({ at }) => terrainOf(tiles[at]).name === 'trapdoor')
      .map(({ at }) => [at, tiles[at] & PIT ? 'O' : GLYPHS.trapdoor] as const),
    ...Array.from(level.teleporters.keys(), (at) => [at, GLYPHS.teleporter] as const),
    ...level.items.filter((_, item) => !state.taken.get(item)).map(({ at }) => [at, GLYPHS.item] as const),
    ...level.creatures.flatMap(({ kind }, creature) =>
      kind.part === 'ghost' && bodies.isPresent(creature) ? [[bodies.placeOf(creature), GLYPHS.ghost] as const] : [],
    ),
    ...litBombs(state).map(({ at }) => [at, GLYPHS.bomb] as const),
  ]);
  const addedGlyphs = addedGlyphsOf(level);
  const groundOf = (tile: Tile) => addedGlyphs.get(addedTerrainOf(level, tile)?.name ?? '') ?? terrainOf(tile).glyph;
  const glyphAt = (cell: Cell): string | undefined => {
    if (cell === state.player) return START_GLYPH;
    const occupant = bodies.occupant(cell);
    if (occupant !== NOBODY) return LETTERS.get(level.creatures[occupant].kind.name) ?? GLYPHS.part;
    return tiles[cell] & CRATE ? GLYPHS.crate : (fixtures.get(cell) ?? groundOf(tiles[cell]));
  };
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => glyphAt(grid.cell(x, y))).join(''),
  );
}
