import { NOBODY } from '../sim/bodies';
import type { Heading } from '../sim/direction';
import type { Cell } from '../sim/grid';
import type { Pack } from '../sim/pack';
import { packOf } from '../sim/report';
import type { State } from '../sim/state';
import { CRATE } from '../sim/tile';
import { type Fixture, groundFixtures, placedFixtures } from './fixtures';
import { centreOf } from './places';
import { type Position, SIGHT_RADIUS } from './sight';

/** A little more than can be seen, so that a large body does not appear from nowhere. */
export const REACH = SIGHT_RADIUS + 5;

/** Its position is the centre of its body. */
export interface Stance extends Position {
  readonly facing: Heading;
  readonly isAsleep: boolean;
  readonly wounds: number;
}

/** The player's surroundings after one turn. A frame works only on these, so its cost does not grow with the map. */
export interface Snapshot {
  readonly eye: Position;
  readonly pack: Pack;
  readonly isRecovering: boolean;
  /** By index in the level, in that order. */
  readonly creatures: ReadonlyMap<number, Stance>;
  readonly fixtures: readonly Fixture[];
  readonly crates: readonly Cell[];
}

export function takeSnapshot(state: State, reach = REACH): Snapshot {
  const { grid, level, player, tiles, bodies } = state;
  const [playerX, playerY] = grid.point(player);
  const fixtures = placedFixtures(state, reach);
  // Those that are awake are added for their ghosts, which cover no cell.
  const met = new Set(bodies.census.actors.filter((actor) => level.creatures[actor].parts > 0));
  const crates: Cell[] = [];
  for (let y = Math.max(0, playerY - reach); y <= Math.min(grid.height - 1, playerY + reach); y++) {
    for (let x = Math.max(0, playerX - reach); x <= Math.min(grid.width - 1, playerX + reach); x++) {
      const cell = grid.cell(x, y);
      if (tiles[cell] & CRATE) crates.push(cell);
      if (bodies.occupant(cell) !== NOBODY) met.add(bodies.occupant(cell));
      groundFixtures(state, cell, fixtures);
    }
  }

  const creatures = new Map<number, Stance>();
  for (const creature of [...met].flatMap((each) => [each, ...bodies.partsOf(each)]).sort((a, b) => a - b)) {
    const { size } = level.creatures[creature];
    if (grid.gap(player, bodies.placeOf(creature), size) > reach) continue;
    creatures.set(creature, {
      ...centreOf(grid, bodies.placeOf(creature), size),
      facing: bodies.facingOf(creature),
      isAsleep: bodies.isAsleep(creature),
      wounds: bodies.woundsOf(creature),
    });
  }
  const { isRecovering } = state;
  return { eye: centreOf(grid, player), pack: packOf(state), isRecovering, creatures, fixtures, crates };
}
