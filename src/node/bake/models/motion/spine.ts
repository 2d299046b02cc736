import { curve } from '../geometry/lofts';
import { series } from '../geometry/scalar';
import { blend, distance, type Vec } from '../geometry/vector';
import { numbered, type Offset, type Pose } from './pose';
import type { Joint } from './skeleton';

interface Spine {
  joints: Record<string, Joint>;
  /** The bone nearest to a point. */
  jointAt: (point: Vec) => string;
  /** Poses each bone, given its share of the way along. */
  bent: (offset: (share: number) => Offset) => Pose;
}

/** A chain of bones `name0`, `name1`… along a curve, for something supple. */
export function spine(name: string, parent: string, bones: number, through: Vec[]): Spine {
  const path = curve(bones, ...through);
  const middles = series(bones, (i) => blend(path[i], path[i + 1], 0.5));
  const joints = series(bones, (i) => [`${name}${i}`, { pivot: path[i], parent: i ? `${name}${i - 1}` : parent }]);
  return {
    joints: Object.fromEntries(joints),
    jointAt: (point) => {
      const gaps = middles.map((middle) => distance(middle, point));
      return `${name}${gaps.indexOf(Math.min(...gaps))}`;
    },
    bent: (offset) => numbered(name, bones, (i) => offset(i / (bones - 1))),
  };
}
