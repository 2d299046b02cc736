import { type Blueprint, detailed, made, on, type Part, smoothed } from '../blueprint';
import type { Material } from '../finish/materials';
import { tube } from '../geometry/lofts';
import { cos, mix, sin, trace } from '../geometry/scalar';
import type { Vec } from '../geometry/vector';
import { rooted } from '../motion/skeleton';

/** A stream from `lip` down to the height `pool`. It is twisted and spins, which the eye takes for falling. */
export function pouring(liquid: Material, lip: Vec, pool: number, ...still: Part[][]): Blueprint {
  const [x, top, z] = lip;
  const path = trace(12, (t): Vec => [x + 0.004 * t * sin(1200 * t), mix(top, pool, t), z + 0.004 * t * cos(1200 * t)]);
  const stream = tube(path, (t) => mix(0.011, 0.006, t), 4);
  return {
    parts: [...still.flat(), ...on('stream', detailed(4, smoothed(made(liquid, stream))))],
    skeleton: rooted({ stream: { pivot: lip } }),
    clips: { idle: (t) => ({ stream: { yaw: 1800 * t } }) },
  };
}
