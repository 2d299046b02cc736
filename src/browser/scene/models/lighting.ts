import type { Piece } from '../../../core/view/piece';
import { aheadOf } from '../light/lamps';

/** How a piece takes the light. */
export interface Lighting {
  /** How far to move where its light is read, out of the wall that it hangs on. */
  readonly east: number;
  readonly south: number;
  readonly exposure: number;
  /** How much it is picked out of the dark. */
  readonly presence: number;
}

export const CREATURE: Lighting = { east: 0, south: 0, exposure: 1, presence: 1 };
export const PROP: Lighting = { ...CREATURE, presence: 0.55 };
export const DRESSING: Lighting = { ...CREATURE, presence: 0 };

export function onWall(piece: Piece, lighting: Lighting, reach = 0.12): Lighting {
  const { x, y } = aheadOf(piece, reach);
  return { ...lighting, east: x - piece.x, south: y - piece.y };
}
