import { plaque, prize, sleeper } from './legend';
import type { Part, Rule } from './rule';
import { byWall, inTheOpen, inWater, onBank, onFloor } from './shapes';

const ware = (kind: string, price: number, words: string): Part[] => [
  { kind, keys: { price } },
  plaque(`${words}: ${price} gold.`),
];
const WARES = {
  1: ware('potion', 30, 'A potion'),
  2: ware('bombs', 25, 'Three bombs'),
  3: ware('crossbow', 60, 'A crossbow and five bolts'),
  4: ware('bolts', 20, 'Five bolts'),
  5: ware('key', 35, 'A key'),
};
const GIFT = plaque(
  'Drink, and go down the lighter.',
  'Left for whoever comes next.',
  'Nothing here moves until you do. Rest.',
  'The patient are seldom bitten.',
);

/** It lies in the room before a locked vault. */
// biome-ignore format: a table reads best with one rule to a line
export const VAULT_KEY: Rule = { name: 'the key of a vault', depths: [1, 16], rooms: [], chance: 1, cap: 1, cost: 0, pieces: [byWall('y')] };

export const isLord = ({ rooms }: Rule): boolean => rooms.includes('lair');

/** What a special room is for. It gets one of these, outside the budget. */
// biome-ignore format: a table reads best with one rule to a line
export const FITTINGS: readonly Rule[] = [
  { name: 'a chandler', depths: [1, 16], rooms: ['shop'], chance: 1, cap: 9, cost: 0, pieces: [byWall('1'), byWall('2'), byWall('5')], legend: WARES },
  { name: 'a bowyer', depths: [1, 16], rooms: ['shop'], chance: 1, cap: 9, cost: 0, pieces: [byWall('3'), byWall('4'), byWall('1')], legend: WARES },
  { name: 'a shrine of gifts', depths: [1, 16], rooms: ['shrine'], chance: 2, cap: 9, cost: 0, pieces: [byWall('p')], legend: { p: [prize('potion'), GIFT] } },
  { name: 'a shrine of offerings', depths: [1, 16], rooms: ['shrine'], chance: 1, cap: 9, cost: 0, pieces: [byWall('p')], legend: { p: ware('potion', 10, 'Give, and be mended') } },
  { name: 'a hoard', depths: [1, 16], rooms: ['vault'], chance: 2, cap: 9, cost: 0, pieces: [byWall('$'), byWall('$'), byWall('$')] },
  { name: 'a reliquary', depths: [1, 16], rooms: ['vault'], chance: 1, cap: 9, cost: 0, pieces: [byWall('R'), byWall('$')] },
  { name: 'the lair of two hulks', depths: [1, 4], rooms: ['lair'], chance: 1, cap: 9, cost: 0, pieces: [onFloor('::/HH/HH/::'), onFloor('::/HH/HH/::'), inTheOpen('$')] },
  { name: 'the lair of the colossus', depths: [1, 16], rooms: ['lair'], chance: 1, cap: 9, cost: 0, pieces: [onFloor(':::/ZZZ/ZZZ/ZZZ/:::'), inTheOpen('R')], strata: ['crypt', 'forge'] },
  { name: 'the lair of the kraken', depths: [5, 8], rooms: ['lair'], chance: 2, cap: 9, cost: 0, pieces: [['~~/~~/~/:', 'KK/KK'], onFloor('::/HH/HH/::'), inWater('k'), inWater('k'), onBank('R')], legend: { K: [sleeper('kraken', { leash: 6, tentacles: 4 })] } },
  { name: 'the lair of the hive', depths: [9, 12], rooms: ['lair'], chance: 1, cap: 9, cost: 0, pieces: [onFloor('VV/VV/::'), onFloor('::/HH/HH/::'), byWall('I'), inTheOpen('R')] },
  { name: 'the lair of the serpents', depths: [9, 12], rooms: ['lair'], chance: 1, cap: 9, cost: 0, pieces: [onFloor(':/S/./././.'), onFloor(':/S/./././.'), onFloor(':::/ZZZ/ZZZ/ZZZ/:::'), inTheOpen('R')] },
  { name: 'the lair of the wardens', depths: [13, 16], rooms: ['lair'], chance: 2, cap: 9, cost: 0, pieces: [onFloor('::/WW/WW/::'), onFloor('::/WW/WW/::'), inTheOpen('R')] },
];
