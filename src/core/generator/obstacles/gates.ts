import { button } from './legend';
import { ON_ROUTE, type Rule } from './rule';
import { anywhere, atGate, bay, built, byWall, inCorner, inTheOpen, onFloor } from './shapes';

/** Situations that bar the way on until something has been worked out. */
// biome-ignore format: a table reads best with one rule to a line
export const GATES: readonly Rule[] = [
  { name: 'a lever across the room', depths: [1, 4], rooms: ON_ROUTE, chance: 8, cap: 1, cost: 1, pieces: [atGate(' ', 'D'), byWall('L')] },
  { name: 'a guarded lever', depths: [2, 16], rooms: ON_ROUTE, chance: 6, cap: 1, cost: 3, pieces: [atGate(' ', 'D'), byWall('L'), anywhere('C')] },
  { name: 'a lever under a seep', depths: [5, 16], rooms: ON_ROUTE, chance: 5, cap: 1, cost: 3, pieces: [atGate(' ', 'D'), ['##/.:', ' s/L']] },
  { name: 'a race to the gate', depths: [1, 16], rooms: ON_ROUTE, chance: 5, cap: 1, cost: 2, pieces: [atGate(' ', 'D'), byWall('b')] },
  { name: 'a race past a golem', depths: [5, 16], rooms: ON_ROUTE, chance: 5, cap: 1, cost: 4, pieces: [atGate(' ', 'D'), byWall('b'), inTheOpen('G')], legend: { b: [button(12, 14, 16)] } },
  { name: 'a crate for the plate', depths: [1, 16], rooms: ON_ROUTE, chance: 6, cap: 1, cost: 2, pieces: [atGate(' ', 'D'), onFloor('P/./c/:')], shows: 'push' },
  { name: 'a crate round a corner', depths: [4, 16], rooms: ON_ROUTE, chance: 5, cap: 1, cost: 3, pieces: [atGate(' ', 'D'), built('P../ c./ ../ :'), inCorner('r')], shows: 'push' },
  { name: 'a plate that only a creature can hold', depths: [2, 16], rooms: ON_ROUTE, chance: 10, cap: 1, cost: 3, pieces: [atGate(' ', 'D'), bay('#C.P#/OOOOO/ :::')], shows: 'plate' },
  { name: 'a clinger for the plate', depths: [5, 16], rooms: ON_ROUTE, chance: 8, cap: 1, cost: 3, pieces: [atGate(' ', 'D'), bay('#l#/#P#/#O#/ :')], shows: 'plate' },
  { name: 'a citizen on its round', depths: [6, 16], rooms: ON_ROUTE, chance: 7, cap: 1, cost: 3, pieces: [atGate(' ', 'D'), bay('*n.Q/OOOO/ ::')], shows: 'plate' },
  { name: 'a key among roaches', depths: [2, 16], rooms: ON_ROUTE, chance: 6, cap: 1, cost: 3, pieces: [atGate(' ', 'J'), onFloor('ryr')] },
  { name: 'a key under an eye', depths: [4, 16], rooms: ON_ROUTE, chance: 5, cap: 1, cost: 2, pieces: [atGate(' ', 'J'), onFloor('y/././e')] },
  { name: 'a gap to be filled', depths: [1, 16], rooms: ON_ROUTE, chance: 6, cap: 1, cost: 2, pieces: [atGate('O', ' ', 'c:')], shows: 'fill' },
  { name: 'a wall to be blown', depths: [5, 16], rooms: ON_ROUTE, chance: 6, cap: 1, cost: 3, pieces: [atGate('%'), byWall('o')], arms: 'bomb', shows: 'blast' },
  { name: 'a hulk to break the boards', depths: [6, 16], rooms: ON_ROUTE, chance: 9, cap: 1, cost: 4, pieces: [['#G#/xgxx/xxxx/xxxx/ xx/ :', '/#HH#/#HH#/#O=#/ ..']], shows: 'smash' },
  { name: 'a doorman to be lured off', depths: [2, 16], rooms: ON_ROUTE, chance: 6, cap: 1, cost: 2, pieces: [atGate(' ', 'C')] },
  { name: 'a crawl past a hulk', depths: [4, 16], rooms: ON_ROUTE, chance: 5, cap: 1, cost: 3, pieces: [atGate('_', '_'), onFloor('HH/HH/::')] },
  { name: 'a drop for the chaser', depths: [3, 16], rooms: ON_ROUTE, chance: 5, cap: 1, cost: 3, pieces: [bay('#C#/#T#/ :'), atGate(' ', 'D'), byWall('L')] },
  { name: 'a leap over the spikes', depths: [5, 16], rooms: ON_ROUTE, chance: 5, cap: 1, cost: 2, pieces: [['#G#/ g/ x/ :', ' */ ^/ ^'], inCorner('U')], shows: 'teleport' },
  { name: 'a brain behind a lock', depths: [4, 16], rooms: ['route', 'side'], chance: 8, cap: 1, cost: 4, pieces: [['###/xxx/ ./ :', '/#B#/ J'], inCorner('y'), anywhere('r'), anywhere('r')], legend: { B: [{ kind: 'brain' }] } },
];
