import { opposite } from './direction';
import { edgeKey } from './level';
import { STATUSES, type State } from './state';

const PART = { counter: 1, tile: 2, latch: 3, plate: 4, creature: 5 };

function scramble(value: number): number {
  const a = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const b = Math.imul(a ^ (a >>> 15), 0x846ca68b);
  return b ^ (b >>> 16);
}

/**
 * Sixteen hex digits over the whole state. Each fact is hashed with the place where its thing began, never with
 * its index, and the facts are summed, so the order of `things` makes no difference.
 */
export function hashState(state: State): string {
  const { level, grid, tiles } = state;
  let high = 0;
  let low = 0;
  const add = (part: number, key: number, value: number): void => {
    const salt = key * 8 + part;
    high = (high + scramble(scramble(salt) + value)) | 0;
    low = (low + scramble(scramble(~value) ^ salt)) | 0;
  };

  [state.turn, state.hearts, STATUSES.indexOf(state.status), state.player].forEach((value, key) => {
    add(PART.counter, key, value);
  });
  for (let cell = 0; cell < tiles.length; cell++) add(PART.tile, cell, tiles[cell]);
  level.doors.forEach(({ at, side }, door) => {
    const edge = Math.min(edgeKey(at, side), edgeKey(grid.next(at, side), opposite(side)));
    add(PART.latch, edge, Number(state.isLatchOpen(door)));
  });
  level.plates.forEach(({ at }, plate) => {
    add(PART.plate, at, Number(state.isPlateDown(plate)));
  });
  level.creatures.forEach(({ at }, creature) => {
    add(PART.creature, at, state.placeOf(creature) * 4 + state.facingOf(creature));
  });
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
