import type { Command } from './command';
import type { Direction, Heading } from './direction';
import type { Cell } from './grid';
import type { Tile } from './tile';

export type Cause = 'sword' | 'bolt' | 'blast' | 'spikes' | 'drop' | 'hook' | 'shot' | 'trapped' | 'cut';

/** Why a command could not be done. */
export type Refusal =
  'over' | 'blocked' | 'held' | 'nothing' | 'locked' | 'recovering' | 'unarmed' | 'empty' | 'unhurt';

/** A creature's deed, from a cell of its body (for a step, the top left). */
interface Deed {
  creature: number;
  from: Cell;
  direction: Heading;
}

/** The details of each kind of event. Creatures, items and mechanisms are named by their index in the level. */
interface Details {
  refused: { command: Command; reason: Refusal };
  wait: object;
  step: { from: Cell; direction: Direction };
  push: { from: Cell; direction: Direction };
  fill: { at: Cell };
  take: { item: number };
  /** An item with a price is paid for, and then taken; or it is left, for want of gold. */
  buy: { item: number };
  leave: { item: number };
  drink: object;
  swing: { direction: Direction };
  shoot: { direction: Direction; from: Cell; to: Cell };
  throw: { direction: Direction; from: Cell; to: Cell };
  blast: { at: Cell };
  /** A bomb is lost in a pit or in water. */
  fizzle: { at: Cell };
  /** The player loses hearts to anything but a strike. */
  harm: { cause: Cause; damage: number; from: Cell };

  lever: { lever: number };
  button: { button: number };
  plate: { plate: number; down: boolean };
  door: { door: number; open: boolean };
  unlock: { door: number };
  trapdoor: { trapdoor: number; open: boolean };
  secret: { at: Cell };
  spikes: { at: Cell };
  /** Without a creature, it is the player. */
  teleport: { from: Cell; to: Cell; creature?: number };
  /** Without a creature, it is a blast or a shot. */
  smash: { at: Cell; was: Tile; creature?: number; direction?: Heading };

  move: Deed;
  bonk: Deed;
  /** It chose a step, and had to stay without a bonk. */
  balk: Deed;
  strike: Deed & { damage: number };
  /** `creature` is the newborn, and `from` the cell of its parent that it came out of. */
  spawn: Deed;
  beam: Deed & { to: Cell };
  hook: Deed;
  charge: Deed & { to: Cell };
  fire: Deed & { to: Cell };
  wake: { creature: number };
  sleep: { creature: number };
  /** `at` is the cell of the body that was touched. */
  glance: { creature: number; at: Cell };
  hurt: { creature: number; at: Cell; cause: Cause };
  death: { creature: number; at: Cell; cause: Cause };

  /** The last foe is gone, and the exit opens. */
  unseal: object;
  won: object;
  lost: object;
}

/** What a turn did, in order. */
export type GameEvent = { [Kind in keyof Details]: { kind: Kind } & Details[Kind] }[keyof Details];
export type EventOf<Kind extends GameEvent['kind']> = Extract<GameEvent, { kind: Kind }>;

export const EVENT_KINDS = [
  ...(['refused', 'wait', 'step', 'push', 'fill', 'take', 'drink', 'swing', 'shoot', 'throw', 'blast'] as const),
  ...(['fizzle', 'harm', 'lever', 'button', 'plate', 'door', 'unlock', 'trapdoor', 'secret', 'spikes'] as const),
  ...(['teleport', 'smash', 'move', 'bonk', 'balk', 'strike', 'spawn', 'beam', 'hook', 'charge', 'fire'] as const),
  ...(['wake', 'sleep', 'glance', 'hurt', 'death', 'unseal', 'won', 'lost', 'buy', 'leave'] as const),
] satisfies GameEvent['kind'][];

export const costsHeart = (event: GameEvent): event is EventOf<'strike' | 'harm'> =>
  (event.kind === 'strike' && event.damage > 0) || event.kind === 'harm';
