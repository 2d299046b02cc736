import type { MaterialName } from '../../../core/content/themes';
import type { Position } from '../../../core/view/sight';

/** East, up and south. */
export type Vector = readonly [x: number, height: number, y: number];

export interface Corner {
  readonly at: Vector;
  readonly normal: Vector;
  readonly u: number;
  readonly v: number;
  /** From 0, hidden from all light, to 1, the default. Up to 2, the sky lights it too. */
  readonly exposure?: number;
}

/** A material of the theme, or whatever the data texture holds for the cell at a position. */
export type Paint = { material: string; variant: number } | Position;

/** A flat, convex polygon. Its corners may run either way round. */
export interface Face {
  readonly corners: readonly Corner[];
  readonly paint: Paint;
  /** Where its light is read, if not just in front of each corner. */
  readonly litFrom?: Position;
}

/** The exposure of a window, which gives light of its own. */
export const GLOWING = 3;

/** `variant` runs from 0 to 1. */
export const paintOf = (material: MaterialName, variant = 0): Paint => ({ material, variant });
export const DRESSED = paintOf('dressed');
export const UP: Vector = [0, 1, 0];
export const DOWN: Vector = [0, -1, 0];

export const add = (a: Vector, b: Vector, times = 1): Vector => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const scale = (a: Vector, times: number): Vector => [a[0] * times, a[1] * times, a[2] * times];
export const unit = (a: Vector): Vector => scale(a, 1 / Math.sqrt(dot(a, a)));

/** The corners of a cell, at a height. */
export const squareAt = (x: number, y: number, height: number): Vector[] =>
  [0, 1, 3, 2].map((i) => [x + (i & 1), height, y + (i >> 1)]);

/** A face whose texture is projected along the axis nearest to its normal, so that courses run on from cell to cell. */
export function flatFace(points: readonly Vector[], normal: Vector, paint: Paint, exposure = 1): Face {
  const corners = points.map((at) => {
    const [x, height, y] = at;
    const [u, v] = Math.abs(normal[1]) > 0.8 ? [x, y] : [Math.abs(normal[0]) > 0.7 ? y : x, height];
    return { at, normal, u, v, exposure };
  });
  return { corners, paint };
}
