import type { Position } from '../../core/view/sight';

export interface Listener extends Position {
  /** Degrees clockwise from north. */
  readonly yaw: number;
}

/** In cells, as seen from the listener's head. */
export interface Bearing {
  readonly right: number;
  readonly ahead: number;
}

export function bearingOf(listener: Listener, source: Position): Bearing {
  const [east, north] = [source.x - listener.x, listener.y - source.y];
  const angle = (listener.yaw * Math.PI) / 180;
  return {
    right: east * Math.cos(angle) - north * Math.sin(angle),
    ahead: east * Math.sin(angle) + north * Math.cos(angle),
  };
}

/** From 1 beside the listener to a half at `carry` cells further off, and on toward 0. */
export const falloff = (cells: number, carry: number): number => carry / (carry + Math.max(0, cells - 1));
