import type { Command } from '../sim/command';

/** Gives the commands of a walk that goes on with no key held. */
export interface Guide {
  readonly isReady: boolean;
  /** Nothing ends the walk. */
  next(): Command | undefined;
  interrupt(): void;
}
