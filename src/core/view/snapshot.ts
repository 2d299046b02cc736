import type { Direction } from '../sim/direction';
import { isDoorOpen } from '../sim/doors';
import type { Cell } from '../sim/grid';
import type { State } from '../sim/state';
import { CRATE, EXIT } from '../sim/tile';
import { centreOf } from './places';
import { type Position, SIGHT_RADIUS } from './sight';

/** A little more than can be seen, so that a large body does not appear from nowhere. */
const REACH = SIGHT_RADIUS + 5;

/** The player's surroundings after one turn. A frame works only on these, so its cost does not grow with the map. */
export interface Snapshot {
  readonly eye: Position;
  /** These are keyed by index in the level. */
  readonly creatures: ReadonlyMap<number, Position & { facing: Direction }>;
  readonly doorsOpen: ReadonlyMap<number, boolean>;
  readonly leversDown: ReadonlyMap<number, boolean>;
  readonly platesDown: ReadonlyMap<number, boolean>;
  readonly arrows: ReadonlyMap<number, Direction>;
  readonly crates: readonly Cell[];
  readonly exits: readonly Cell[];
}

export function takeSnapshot(state: State): Snapshot {
  const { grid, level, player, tiles } = state;
  const [playerX, playerY] = grid.point(player);

  function nearby<Thing extends { at: Cell }, Value>(
    things: readonly Thing[],
    describe: (index: number, thing: Thing) => Value,
    placeOf = (index: number): Cell => things[index].at,
  ): Map<number, Value> {
    const found = new Map<number, Value>();
    for (let index = 0; index < things.length; index++) {
      const cell = placeOf(index);
      if (Math.abs(grid.x(cell) - playerX) > REACH || Math.abs(grid.y(cell) - playerY) > REACH) continue;
      found.set(index, describe(index, things[index]));
    }
    return found;
  }

  const crates: Cell[] = [];
  const exits: Cell[] = [];
  for (let y = Math.max(0, playerY - REACH); y <= Math.min(grid.height - 1, playerY + REACH); y++) {
    for (let x = Math.max(0, playerX - REACH); x <= Math.min(grid.width - 1, playerX + REACH); x++) {
      const cell = grid.cell(x, y);
      if (tiles[cell] & CRATE) crates.push(cell);
      if (tiles[cell] & EXIT) exits.push(cell);
    }
  }

  return {
    eye: centreOf(grid, player),
    creatures: nearby(
      level.creatures,
      (creature, { size }) => ({ ...centreOf(grid, state.placeOf(creature), size), facing: state.facingOf(creature) }),
      (creature) => state.placeOf(creature),
    ),
    doorsOpen: nearby(level.doors, (door) => isDoorOpen(state, door)),
    // A lever has no state of its own, so it shows that of its first door.
    leversDown: nearby(level.levers, (_, { opens: [door] }) => state.isLatchOpen(door) !== level.doors[door].open),
    platesDown: nearby(level.plates, (plate) => state.isPlateDown(plate)),
    arrows: nearby(level.arrows, (_, { facing }) => facing),
    crates,
    exits,
  };
}
