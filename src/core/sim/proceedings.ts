import type { Cause, GameEvent } from './events';
import type { Cell } from './grid';
import type { State } from './state';

/** One attack or trap. It touches a creature once, however many of its cells it covers. */
export interface Blow {
  readonly cause: Cause;
  /** Nearest first. */
  readonly cells: readonly Cell[];
  readonly from: Cell;
  /** What it does to a creature, to the player, and to walls and crates. */
  readonly wounds: number;
  readonly hearts: number;
  readonly force: number;
}

/** A turn under way. */
export interface Proceedings {
  readonly state: State;
  readonly events: GameEvent[];
  /** Blows wait here, and then all land together. */
  readonly blows: Blow[];
}
