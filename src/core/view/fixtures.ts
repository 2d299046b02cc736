import { addedTerrainOf, terrainOf } from '../content/terrain';
import { litBombs } from '../sim/clocks';
import { DIRECTIONS, opposite } from '../sim/direction';
import { isDoorOpen, isThrown } from '../sim/doors';
import { isExitOpen } from '../sim/goal';
import type { Cell } from '../sim/grid';
import { type Door, type Edge, edgeKey } from '../sim/level';
import { LOCKED, type State } from '../sim/state';
import { EXIT, isFloor, PIT, ROUGH, SECRET, SPIKES, WALL } from '../sim/tile';
import { nearby } from './nearby';
import { centreOf, middleOf } from './places';
import type { Position } from './sight';

/** Something that stays in one place, as one turn leaves it. */
export interface Fixture extends Position {
  readonly model: string;
  /** With `model`, this tells it from the others from turn to turn. */
  readonly key: number;
  readonly yaw: number;
  /** How far it is open, down or wound, from 0 to 1, if it has such a travel. */
  readonly travel?: number;
  /** The keys of the edges from which the player faces it. */
  readonly edges?: readonly number[];
  /** The wall that it hung on has been broken. */
  readonly hasFallen?: boolean;
  /** The turns left on a button or a fuse. */
  readonly countdown?: number;
}

export const doorName = ({ unwired }: Pick<Door, 'unwired'>, isLocked = false): string =>
  isLocked ? 'locked-gate' : unwired ? 'gate' : 'portcullis';

/** The level's own things, and bombs. */
export function placedFixtures(state: State, reach: number): Fixture[] {
  const { level, grid, tiles, latches, player } = state;
  const found: Fixture[] = [];
  const each = <Thing extends { at: Cell }>(things: readonly Thing[], show: (thing: Thing, i: number) => Fixture[]) => {
    for (const index of nearby(things, grid, player, reach)) found.push(...show(things[index], index));
  };

  each(level.doors, (door, index) => [
    {
      ...hung(state, doorName(door, (latches.get(index) & LOCKED) !== 0), door),
      yaw: door.side * 90,
      travel: Number(isDoorOpen(state, index)),
      edges: [edgeKey(door.at, door.side), edgeKey(grid.next(door.at, door.side), opposite(door.side))],
    },
  ]);
  each(level.levers, (lever) => [{ ...onWall(state, 'lever', lever), travel: Number(isThrown(state, lever)) }]);
  each(level.buttons, (button, index) => {
    const countdown = state.timers.get(index);
    return [{ ...onWall(state, 'button', button), travel: countdown / button.turns, countdown }];
  });
  each(level.plaques, (plaque) => [onWall(state, 'plaque', plaque)]);
  each(level.plates, ({ at }, index) => [{ ...laid(state, 'plate', at), travel: state.plates.get(index) }]);
  each(level.arrows, ({ at, facing }) => [{ ...laid(state, 'arrow', at), yaw: facing * 90 }]);
  each(level.items, ({ at, name }, index) => (state.taken.get(index) ? [] : [laid(state, name, at)]));
  each(level.trapdoors, ({ at }) => {
    const isFilled = terrainOf(tiles[at]).name !== 'trapdoor';
    return isFilled ? [] : [{ ...laid(state, 'trapdoor', at), travel: tiles[at] & PIT ? 1 : 0 }];
  });
  for (const { at, turns } of litBombs(state)) found.push({ ...laid(state, 'bomb', at), countdown: turns });
  return found;
}

/** Adds what a cell's terrain brings with it. */
export function groundFixtures(state: State, cell: Cell, found: Fixture[]): void {
  const { grid, level, tiles } = state;
  const tile = tiles[cell];
  if (level.teleporters.has(cell)) found.push(laid(state, 'teleporter', cell));
  if (tile & SPIKES) found.push(laid(state, 'spikes', cell));
  // A pack's rough ground is told by its own art.
  if (tile & ROUGH && !addedTerrainOf(level, tile)?.art)
    found.push({ ...laid(state, 'scree', cell), yaw: (cell % 4) * 90 });
  if (tile & EXIT) {
    const entrance = DIRECTIONS.find((side) => isFloor(tiles[grid.next(cell, side)])) ?? 0;
    const { name } = terrainOf(tile);
    found.push({ ...laid(state, name, cell), yaw: name === 'stairs' ? entrance * 90 : 0 });
    if (level.goal !== 'exit') found.push({ ...laid(state, 'seal', cell), travel: Number(isExitOpen(state)) });
  }
  if (!(tile & SECRET)) return;
  for (const side of DIRECTIONS) {
    const at = grid.next(cell, side);
    // It is not highlighted: finding it is the player's work.
    if (!(tiles[at] & WALL)) found.push({ ...hung(state, 'secret-stone', { at, side: opposite(side) }), edges: [] });
  }
}

const laid = ({ grid }: State, model: string, at: Cell): Fixture => ({ model, key: at, yaw: 0, ...centreOf(grid, at) });

function hung({ grid }: State, model: string, edge: Edge): Fixture {
  const key = edgeKey(edge.at, edge.side);
  return { model, key, yaw: opposite(edge.side) * 90, edges: [key], ...middleOf(grid, edge) };
}

/** When its wall is broken it is still worked from the same side. */
const onWall = (state: State, model: string, edge: Edge): Fixture => ({
  ...hung(state, model, edge),
  hasFallen: !(state.tiles[state.grid.next(edge.at, edge.side)] & WALL),
});
