import { ramp, sin } from '../geometry/scalar';
import type { Vec } from '../geometry/vector';
import type { Offset } from './pose';
import type { Skeleton } from './skeleton';

/** Legs by name, each a hip on the `body`, a knee, and a foot that stays planted in the `root`. */
export function legged(legs: Record<string, Vec[]>): Required<Skeleton> {
  const joints = Object.entries(legs).flatMap(([name, [hip, knee, foot]]) => [
    [`${name}Thigh`, { pivot: hip, parent: 'body' }],
    [`${name}Shin`, { pivot: knee, parent: 'body' }],
    [`${name}Foot`, { pivot: foot, parent: 'root' }],
  ]);
  return {
    joints: Object.fromEntries(joints),
    limbs: Object.keys(legs).map((name) => [`${name}Thigh`, `${name}Shin`, `${name}Foot`]),
  };
}

/** The same for pairs of legs, given by those on the right: `Hind` becomes `rightHind` and `leftHind`. */
export function pairedLegs(pairs: Record<string, Vec[]>): Required<Skeleton> {
  const legs = Object.entries(pairs).flatMap(([name, points]) => [
    [`right${name}`, points],
    [`left${name}`, points.map(([x, y, z]) => [-x, y, z])],
  ]);
  return legged(Object.fromEntries(legs));
}

/** A foot that takes two quick paces in one step, `lag` degrees behind the first foot. */
export function patter(t: number, lag: number, reach: number): Offset {
  const effort = ramp(0, 0.15, t) * ramp(1, 0.85, t);
  return { z: reach * effort * sin(720 * t - lag - 90), y: 0.8 * reach * effort * Math.max(sin(720 * t - lag), 0) };
}
