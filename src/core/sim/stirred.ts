import { placeIn } from './bodies';
import { DIRECTIONS } from './direction';
import type { Cell } from './grid';
import { edgeKey, type Level, wholeOf } from './level';
import { PLAYER_SLOT, type State } from './state';

/** Indices into the level's lists, in order. */
type Mechanisms = Readonly<Record<'plates' | 'doors' | 'trapdoors', readonly number[]>>;

/** Up to this many, and so many more for each creature that is awake, it is quicker to look at them all. */
const [FEW_MECHANISMS, CREATURE_COST] = [128, 16];

const indices = new WeakMap<Level, { all: Mechanisms; plateAt: Map<Cell, number> }>();

function indexOf(level: Level) {
  const { plates, doors, trapdoors } = level;
  let index = indices.get(level);
  if (!index) {
    const all = { plates: [...plates.keys()], doors: [...doors.keys()], trapdoors: [...trapdoors.keys()] };
    index = { all, plateAt: new Map(plates.map(({ at }, plate) => [at, plate])) };
    indices.set(level, index);
  }
  return index;
}

/** The mechanisms that this turn may have put out of line, so that a world full of doors costs no more than a room. */
export function stirred(state: State): Mechanisms {
  const { level, turn, bodies } = state;
  const { all, plateAt } = indexOf(level);
  const count = all.plates.length + all.doors.length + all.trapdoors.length;
  if (turn === 0 || count <= FEW_MECHANISMS + CREATURE_COST * bodies.census.actors.length) return all;
  const { cells, latches } = changesOf(state);
  const plates: number[] = [];
  for (const cell of cells) {
    const [plate, trapdoor] = [plateAt.get(cell), level.trapdoorAt.get(cell)];
    if (plate !== undefined) plates.push(plate);
    if (trapdoor !== undefined) latches.add(all.doors.length + trapdoor);
    for (const side of DIRECTIONS) {
      const usable = level.usables.get(edgeKey(cell, side));
      if (usable?.kind === 'door') latches.add(usable.index);
    }
  }
  const barriers = [...latches].sort(ascending);
  return {
    plates: plates.sort(ascending),
    doors: barriers.filter((latch) => latch < all.doors.length),
    trapdoors: barriers.map((latch) => latch - all.doors.length).filter((trapdoor) => trapdoor >= 0),
  };
}

const ascending = (a: number, b: number): number => a - b;

/** The cells that anything has entered, left or altered, and the latches whose workings have changed. */
function changesOf({ level, grid, bodies, banks, words, pending }: State): { cells: Set<Cell>; latches: Set<number> } {
  const cells = new Set<Cell>();
  const latches = new Set<number>();
  const earlier = new Map<number, number>();
  for (let i = pending.length - 2; i >= 0; i -= 2) {
    const slot = pending[i];
    const after = earlier.get(slot) ?? words[slot];
    const before = after ^ pending[i + 1];
    earlier.set(slot, before);
    if (slot === PLAYER_SLOT) cells.add(before).add(after);
    else if (banks.tiles.holds(slot)) cells.add(slot - banks.tiles.first);
    else if (banks.latches.holds(slot)) latches.add(slot - banks.latches.first);
    else if (banks.plates.holds(slot))
      for (const latch of level.plates[slot - banks.plates.first].opens) latches.add(latch);
    else if (banks.timers.holds(slot))
      for (const latch of level.buttons[slot - banks.timers.first].opens) latches.add(latch);
    else if (banks.poses.holds(slot)) {
      const creature = slot - banks.poses.first;
      const { size, kind } = level.creatures[creature];
      // The rest of a body that bends may have stood by this part.
      const rest = kind.part ? bodies.cellsOf(wholeOf(level, creature)) : [];
      for (const cell of [...grid.square(placeIn(before), size), ...grid.square(placeIn(after), size), ...rest])
        cells.add(cell);
    }
  }
  return { cells, latches };
}
