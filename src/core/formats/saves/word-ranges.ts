import { tileOf, tilesById } from '../../content/terrain';
import { placeIn } from '../../sim/bodies';
import type { Cell } from '../../sim/grid';
import { flipWords } from '../../sim/memory';
import { mostOf, STOCKS } from '../../sim/pack';
import type { Past } from '../../sim/past';
import {
  type BankName,
  HEARTS_SLOT,
  LOCKED,
  OPEN,
  PLAYER_SLOT,
  STATUS_SLOT,
  STATUSES,
  type State,
} from '../../sim/state';
import { hasTerrain, terrainId } from '../../sim/tile';
import { InputError } from '../input-error';
import { MAX_HEARTS, MAX_TUNING } from '../limits';

type Check = (word: number, index: number) => boolean;

const upTo =
  (most: number) =>
  (word: number): boolean =>
    word >= 0 && word <= most;

function checksOf({ grid, level }: State): Record<BankName, Check> {
  const isOnMap = (cell: Cell, size = 1): boolean => grid.contains(grid.x(cell), grid.y(cell), size);
  const terrains = tilesById(level);
  const counters: Record<number, Check> = {
    [HEARTS_SLOT]: upTo(MAX_HEARTS),
    [STATUS_SLOT]: upTo(STATUSES.length - 1),
    [PLAYER_SLOT]: (cell) => isOnMap(cell),
  };
  return {
    counters: (word, counter) => counters[counter]?.(word, counter) ?? word >= 0,
    pack: (count, stock) => upTo(mostOf(STOCKS[stock]))(count),
    fuses: (cell) => cell === 0 || isOnMap(cell),
    latches: upTo(OPEN | LOCKED),
    plates: upTo(1),
    timers: upTo(MAX_TUNING + 1),
    taken: upTo(1),
    tiles: (tile, cell) => (isOnMap(cell) ? terrains.has(terrainId(tile)) : hasTerrain(tile, tileOf('bedrock'))),
    poses: (pose, creature) => pose === 0 || isOnMap(placeIn(pose), level.creatures[creature].size),
    vitals: () => true,
  };
}

/** Throws unless every state in a history holds only words that the game can index by. `start` is the level's own. */
export function checkWords(start: State, { snapshot, entries }: Past): void {
  const banks = Object.entries(checksOf(start)).map(([name, isSound]) => {
    const { first, length } = start.banks[name as BankName];
    return { name, isSound, first, length };
  });
  const bankAt = new Uint8Array(snapshot.length);
  for (const [bank, { first, length }] of banks.entries()) bankAt.fill(bank, first, first + length);

  const words = snapshot.slice();
  const check = (slot: number): void => {
    const { name, isSound, first } = banks[bankAt[slot]];
    if (words[slot] !== start.words[slot] && !isSound(words[slot], slot - first))
      throw new InputError(`its ${name} hold a value that cannot be`);
  };
  for (let slot = 0; slot < words.length; slot++) check(slot);
  for (const { delta } of entries) {
    flipWords(words, delta);
    for (let i = 0; i < delta.length; i += 2) check(delta[i]);
  }
}
