import type { Verb } from '../../sim/command';
import type { GameEvent } from '../../sim/events';
import type { Stratum } from '../depths';
import type { Role } from '../room';

/**
 * A shape to be found in a room, at any turn or mirrored, and what is then put there. Both are pictures whose rows
 * end in `/`. See `shapes.ts` for the glyphs of the one and `legend.ts` for those of the other.
 */
export type Piece = readonly [shape: string, put: string];

/** A thing that a letter places. */
export interface Part {
  readonly kind: string;
  /** The key that is set to the top of the picture, or if it is reversed to the bottom. */
  readonly aim?: 'side' | 'facing';
  readonly isReversed?: true;
  /** Every trigger of an obstacle works all of its barriers. */
  readonly wire?: 'barrier' | 'trigger';
  /** The key that is set to the cells marked `*`. */
  readonly link?: 'to' | 'stations';
  /** The proof must pick it up. */
  readonly isPrize?: true;
  /** Keys of the level file. A list is a choice among its items. */
  readonly keys?: Readonly<Record<string, unknown>>;
}

export type Legend = Readonly<Record<string, readonly Part[]>>;

export interface Rule {
  readonly name: string;
  /** The first depth and the last at which it is used. */
  readonly depths: readonly [number, number];
  /** By default, all. */
  readonly strata?: readonly Stratum[];
  readonly rooms: readonly Role[];
  /** Its weight among the rules that may be used. */
  readonly chance: number;
  /** The most on one floor. */
  readonly cap: number;
  /** What it takes from the floor's budget. */
  readonly cost: number;
  readonly pieces: readonly Piece[];
  /** Letters of its own. */
  readonly legend?: Legend;
  /** A weapon that it supplies, which its proof may use. */
  readonly arms?: Verb;
  /** An event without which a solution has missed the idea. */
  readonly shows?: GameEvent['kind'];
}

/** Where the obstacles of most rules may go: never the start, a shop or a shrine. */
export const ON_ROUTE: readonly Role[] = ['route'];
export const OFF_ROUTE: readonly Role[] = ['side', 'vault'];
export const ANYWHERE: readonly Role[] = ['route', 'exit', 'side', 'vault'];
