import { CREATURES } from '../../core/content/creatures';
import { START_GLYPH, TERRAINS, type Terrain, terrainOf } from '../../core/content/terrain';
import { NOBODY } from '../../core/sim/bodies';
import { COMPASS, WINDS } from '../../core/sim/direction';
import { isDoorOpen } from '../../core/sim/doors';
import type { Cell } from '../../core/sim/grid';
import { wholeOf } from '../../core/sim/level';
import { STOCKS } from '../../core/sim/pack';
import { LOCKED, type State } from '../../core/sim/state';
import { CRATE, PIT } from '../../core/sim/tile';

const CRATE_GLYPH = '$';
const PLATE_GLYPH = '*';
const ITEM_GLYPH = '!';
const BOMB_GLYPH = '¤';
const TELEPORTER_GLYPH = '&';
const TRAPDOOR_GLYPH = '-';
const ARROW_GLYPHS = '↑→↓←';

/** Each kind takes the first letter of its name that nothing else has. */
const LETTERS = new Map<string, string>();
for (const { name } of CREATURES) {
  const taken = [...TERRAINS.map((row: Terrain) => row.glyph), ...LETTERS.values()];
  LETTERS.set(name, [...name.toUpperCase(), ...name].find((letter) => !taken.includes(letter)) ?? name[0]);
}

/** The map, one character to a cell as in the file. */
export function drawMap(state: State): string[] {
  const { grid, level, tiles, bodies, fuses } = state;
  const fixtures = new Map<Cell, string>([
    ...level.plates.map(({ at }) => [at, PLATE_GLYPH] as const),
    ...level.arrows.map(({ at, facing }) => [at, ARROW_GLYPHS[facing]] as const),
    ...level.trapdoors
      .filter(({ at }) => terrainOf(tiles[at]).name === 'trapdoor')
      .map(({ at }) => [at, tiles[at] & PIT ? 'O' : TRAPDOOR_GLYPH] as const),
    ...Array.from(level.teleporters.keys(), (at) => [at, TELEPORTER_GLYPH] as const),
    ...level.items.filter((_, item) => !state.taken.get(item)).map(({ at }) => [at, ITEM_GLYPH] as const),
    ...Array.from({ length: fuses.length }, (_, fuse) => [fuses.get(fuse), BOMB_GLYPH] as const),
  ]);
  const glyphAt = (cell: Cell): string | undefined => {
    if (cell === state.player) return START_GLYPH;
    const occupant = bodies.occupant(cell);
    if (occupant !== NOBODY) return LETTERS.get(level.creatures[wholeOf(level, occupant)].kind.name);
    return tiles[cell] & CRATE ? CRATE_GLYPH : (fixtures.get(cell) ?? terrainOf(tiles[cell]).glyph);
  };
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => glyphAt(grid.cell(x, y))).join(''),
  );
}

/** What one character cannot show: facings, ids, wounds, the doors between cells and what the player carries. */
export function listThings(state: State): string[] {
  const { grid, level, bodies } = state;
  const carried = STOCKS.filter((stock) => state.count(stock) > 0).map((stock) => `${stock} ${state.count(stock)}`);
  const place = (kind: string, id: string | undefined, cell: Cell): string =>
    `${kind}${id === undefined ? '' : ` ${id}`} at [${grid.point(cell).join(', ')}]`;
  return [
    ...level.creatures.flatMap(({ kind, id, health }, creature) => {
      if (kind.part || !bodies.isPresent(creature)) return [];
      const wounds = bodies.woundsOf(creature);
      return [
        `${LETTERS.get(kind.name)} ${place(kind.name, id, bodies.placeOf(creature))}`,
        `facing ${WINDS[bodies.facingOf(creature)]}`,
        ...(bodies.isAsleep(creature) ? ['asleep'] : []),
        ...(wounds > 0 ? [`${wounds} of ${health} wounds`] : []),
      ].join(', ');
    }),
    ...level.doors.map(({ id, at, side }, door) => {
      const position = isDoorOpen(state, door) ? 'open' : state.latches.get(door) & LOCKED ? 'locked' : 'closed';
      return `  ${place('door', id, at)}, ${COMPASS[side]} side, ${position}`;
    }),
    ...(carried.length > 0 ? [`${START_GLYPH} carries ${carried.join(', ')}`] : []),
  ];
}
