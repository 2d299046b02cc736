import type { Guise } from '../sim/guise';
import type { Position } from './sight';

/** One model, placed and posed. */
export interface Piece extends Position {
  readonly model: string;
  /** Height above the floor. */
  readonly lift: number;
  /** Degrees clockwise from north. */
  readonly yaw: number;
  readonly scale: number;
  readonly heightScale: number;
  readonly clip: string;
  /** How far through the clip, from 0 to 1. */
  readonly phase: number;
  /** The faced thing that the player could use. */
  readonly highlighted: boolean;
  /** The light of a blow, from 0 to 1. */
  readonly flash: number;
  /** It is not there yet, and is shown as a shape of light. */
  readonly isGhost?: boolean;
  /** The wall that it hung on has been broken. */
  readonly hasFallen?: boolean;
  /** The colours of a pack's creature, in place of its model's. */
  readonly guise?: Guise;
  /** The turns left on a button or a fuse. */
  readonly countdown?: number;
}

export const pieceAt = (model: string, { x, y }: Position, details: Partial<Piece> = {}): Piece => ({
  model,
  x,
  y,
  lift: 0,
  yaw: 0,
  scale: 1,
  heightScale: 1,
  clip: 'idle',
  phase: 0,
  highlighted: false,
  flash: 0,
  ...details,
});
