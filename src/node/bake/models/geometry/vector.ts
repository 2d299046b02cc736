export type Vec = [x: number, y: number, z: number];

export const add = (a: Vec, b: Vec): Vec => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vec, b: Vec): Vec => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const times = (a: Vec, factor: number): Vec => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Vec, b: Vec): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec): number => Math.sqrt(dot(a, a));
export const distance = (a: Vec, b: Vec): number => length(subtract(a, b));
export const unit = (a: Vec): Vec => times(a, 1 / (length(a) || 1));
export const along = (from: Vec, direction: Vec, amount: number): Vec => add(from, times(direction, amount));
export const blend = (a: Vec, b: Vec, amount: number): Vec => along(a, subtract(b, a), amount);
export const mean = (points: Vec[]): Vec => times(points.reduce(add), 1 / points.length);

export function cross(a: Vec, b: Vec): Vec {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** The direction of whatever part of `a` is square to the unit vector `axis`. */
export const squareTo = (a: Vec, axis: Vec): Vec => unit(along(a, axis, -dot(a, axis)));

/** Two unit vectors such that `cross(first, second)` is the unit vector `axis`. */
export function across(axis: Vec): [Vec, Vec] {
  const first = squareTo(Math.abs(axis[0]) < 0.9 ? [1, 0, 0] : [0, 0, 1], axis);
  return [first, cross(axis, first)];
}

/** One of `count` directions spread evenly over the sphere. */
export function spreadDirection(index: number, count: number): Vec {
  const y = 1 - (2 * index + 1) / count;
  const radius = Math.sqrt(1 - y * y);
  const angle = index * Math.PI * (3 - Math.sqrt(5));
  return [radius * Math.sin(angle), y, radius * Math.cos(angle)];
}
