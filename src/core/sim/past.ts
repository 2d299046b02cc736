import type { Command } from './command';
import type { Direction } from './direction';
import type { Delta } from './memory';

export interface Entry {
  readonly action: Command | 'restart';
  /** The way that the player faced when they acted. */
  readonly facing: Direction;
  readonly delta: Delta;
}

/** A history as a save keeps it. */
export interface Past {
  /** The state's words before the first entry. */
  readonly snapshot: Int32Array;
  readonly entries: readonly Entry[];
  /** How many of the entries have been done. The rest can be redone. */
  readonly cursor: number;
}
