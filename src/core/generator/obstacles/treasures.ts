import { ANYWHERE, OFF_ROUTE, type Rule } from './rule';
import { bay, built, byWall, downALine, inCorner, inTheOpen, onFloor } from './shapes';

/** Rewards, each with its catch. The proof of a room fetches them. */
// biome-ignore format: a table reads best with one rule to a line
export const TREASURES: readonly Rule[] = [
  { name: 'gold in a corner', depths: [1, 16], rooms: OFF_ROUTE, chance: 10, cap: 3, cost: 1, pieces: [inCorner('$')] },
  { name: 'gold behind a secret wall', depths: [1, 16], rooms: ANYWHERE, chance: 4, cap: 1, cost: 1, pieces: [['###/xxx/xxx/ :', '/#$#/#?#']] },
  { name: 'a hulk and a timber wall', depths: [3, 16], rooms: ['route', 'side'], chance: 12, cap: 1, cost: 3, pieces: [bay('#HH$#/#HH.#/#O=v#/...../ ...')], shows: 'smash' },
  { name: 'gold beyond a drop', depths: [2, 16], rooms: OFF_ROUTE, chance: 8, cap: 1, cost: 2, pieces: [['###/xxx/xxx/ ./ ./ :', '/#$#/#O#/ ./ c']], shows: 'fill' },
  { name: 'an island hoard', depths: [3, 16], rooms: OFF_ROUTE, chance: 8, cap: 1, cost: 2, pieces: [built('OOOO/O$tO/Ot.t/ :.:')] },
  { name: 'a potion under guard', depths: [2, 16], rooms: OFF_ROUTE, chance: 7, cap: 1, cost: 2, pieces: [onFloor('G/p'), inCorner('r')] },
  { name: 'a cage of roaches', depths: [2, 16], rooms: OFF_ROUTE, chance: 7, cap: 1, cost: 2, pieces: [bay('#$r#/#r.#/##.#/  d/  :')] },
  { name: 'a crossbow on a rack', depths: [4, 16], rooms: OFF_ROUTE, chance: 6, cap: 1, cost: 2, pieces: [byWall('w'), downALine('e')] },
  { name: 'a powder store', depths: [5, 16], rooms: OFF_ROUTE, chance: 6, cap: 1, cost: 2, pieces: [inCorner('o'), inTheOpen('N')] },
  { name: 'a relic on a timer', depths: [6, 16], rooms: OFF_ROUTE, chance: 6, cap: 1, cost: 3, pieces: [['###/xxx/ ./ :', '/#R#/ D'], byWall('b')] },
];
