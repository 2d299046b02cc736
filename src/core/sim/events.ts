import type { Command } from './command';
import type { Direction } from './direction';
import type { Cell } from './grid';
import type { Tile } from './tile';

/** What a turn did, in order. Creatures, doors, levers and plates are named by their index in the level. */
export type GameEvent =
  | { kind: 'refused'; command: Command }
  | { kind: 'wait' }
  | { kind: 'step'; from: Cell; direction: Direction }
  | { kind: 'push'; from: Cell; direction: Direction }
  | { kind: 'fill'; at: Cell }
  | { kind: 'lever'; lever: number }
  | { kind: 'plate'; plate: number; down: boolean }
  | { kind: 'door'; door: number; open: boolean }
  | { kind: 'move'; creature: number; from: Cell; direction: Direction }
  | { kind: 'bonk'; creature: number; direction: Direction }
  | { kind: 'strike'; creature: number; direction: Direction; damage: number }
  | { kind: 'smash'; creature: number; at: Cell; direction: Direction; was: Tile }
  | { kind: 'won' }
  | { kind: 'lost' };

export const EVENT_KINDS = [
  'refused',
  'wait',
  'step',
  'push',
  'fill',
  'lever',
  'plate',
  'door',
  'move',
  'bonk',
  'strike',
  'smash',
  'won',
  'lost',
] as const satisfies readonly GameEvent['kind'][];

export type EventOf<K extends GameEvent['kind']> = Extract<GameEvent, { kind: K }>;
