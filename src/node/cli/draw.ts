import { CREATURES } from '../../core/content/creatures';
import { addedTerrainOf, START_GLYPH, TERRAINS, type Terrain, terrainOf } from '../../core/content/terrain';
import { NOBODY } from '../../core/sim/bodies';
import { litBombs } from '../../core/sim/clocks';
import type { Cell } from '../../core/sim/grid';
import type { State } from '../../core/sim/state';
import { CRATE, PIT } from '../../core/sim/tile';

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
  const glyphAt = (cell: Cell): string | undefined => {
    if (cell === state.player) return START_GLYPH;
    const occupant = bodies.occupant(cell);
    if (occupant !== NOBODY) return LETTERS.get(level.creatures[occupant].kind.name) ?? GLYPHS.part;
    return tiles[cell] & CRATE
      ? GLYPHS.crate
      : (fixtures.get(cell) ?? (addedTerrainOf(level, tiles[cell]) ?? terrainOf(tiles[cell])).glyph);
  };
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => glyphAt(grid.cell(x, y))).join(''),
  );
}
