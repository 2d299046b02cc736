import { CREATURES } from '../../core/content/creatures';
import { START_GLYPH, TERRAINS, terrainOf } from '../../core/content/terrain';
import { COMPASS } from '../../core/sim/direction';
import { isDoorOpen } from '../../core/sim/doors';
import type { Cell } from '../../core/sim/grid';
import { NOBODY, type State } from '../../core/sim/state';
import { CRATE } from '../../core/sim/tile';

const CRATE_GLYPH = '$';
const PLATE_GLYPH = '*';
const ARROW_GLYPHS = '↑→↓←';

/** Each kind takes the first letter of its name that nothing else has. */
const LETTERS = new Map<string, string>();
for (const { name } of CREATURES) {
  const taken: string[] = [...TERRAINS.map(({ glyph }) => glyph), ...LETTERS.values()];
  LETTERS.set(name, [...name.toUpperCase()].find((letter) => !taken.includes(letter)) ?? '?');
}

/** The map, one character to a cell as in the file. */
export function drawMap(state: State): string[] {
  const { grid, level, tiles } = state;
  const fixtures = new Map<Cell, string>([
    ...level.plates.map(({ at }) => [at, PLATE_GLYPH] as const),
    ...level.arrows.map(({ at, facing }) => [at, ARROW_GLYPHS[facing]] as const),
  ]);
  const glyphAt = (cell: Cell): string | undefined => {
    if (cell === state.player) return START_GLYPH;
    if (state.occupant(cell) !== NOBODY) return LETTERS.get(level.creatures[state.occupant(cell)].kind.name);
    return tiles[cell] & CRATE ? CRATE_GLYPH : (fixtures.get(cell) ?? terrainOf(tiles[cell]).glyph);
  };
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => glyphAt(grid.cell(x, y))).join(''),
  );
}

/** What one character cannot show: facings, ids, and the doors between cells. */
export function listThings(state: State): string[] {
  const { grid, level } = state;
  const place = (kind: string, id: string | undefined, cell: Cell): string =>
    `${kind}${id === undefined ? '' : ` ${id}`} at [${grid.point(cell).join(', ')}]`;
  return [
    ...level.creatures.map(({ kind, id }, creature) => {
      const facing = COMPASS[state.facingOf(creature)];
      return `${LETTERS.get(kind.name)} ${place(kind.name, id, state.placeOf(creature))}, facing ${facing}`;
    }),
    ...level.doors.map(({ id, at, side }, door) => {
      return `  ${place('door', id, at)}, ${COMPASS[side]} side, ${isDoorOpen(state, door) ? 'open' : 'closed'}`;
    }),
  ];
}
