import { type Blueprint, detailed, made, on, type Part } from '../blueprint';
import { glowing } from '../finish/materials';
import { lathe } from '../geometry/lofts';
import { pulse, series, sin } from '../geometry/scalar';
import type { Vec } from '../geometry/vector';
import { type Motion, numbered } from '../motion/pose';
import { rooted } from '../motion/skeleton';

const GLINTS = 3;
const GLINT = glowing([255, 236, 176]);

/** A star that shows four points from any side. */
function star(size: number) {
  const ray = lathe(3, [0, -size, 0.13 * size, 0, 0, size]);
  return [ray, ...[0, 90].map((yaw) => ray.scale(1, 0.65, 1).turn(90, yaw))];
}

const hovering: Motion = (t) => ({ item: { yaw: 360 * t, y: 0.016 * sin(720 * t) } });

/**
 * A pick-up. Parts on the joint `item` follow `motion`, those on `root` lie still,
 * and glints twinkle in turn round them, up to `height`.
 */
export function displayed(parts: Part[], height: number, motion = hovering): Blueprint {
  const places = series(
    GLINTS,
    (i): Vec => [0.16 * sin(120 * i + 60), height * (1 - 0.28 * i), 0.16 * sin(120 * i + 150)],
  );
  const glints = places.map((at, i) =>
    on(
      `glint${i}`,
      detailed(
        20,
        made(
          GLINT,
          star(0.05).map((mesh) => mesh.move(...at)),
        ),
      ),
    ),
  );
  return {
    parts: [...parts, ...glints.flat()],
    skeleton: rooted({
      item: { pivot: [0, height / 2, 0] },
      ...Object.fromEntries(places.map((pivot, i) => [`glint${i}`, { pivot }])),
    }),
    clips: {
      idle: (t) => ({
        ...motion(t),
        ...numbered('glint', GLINTS, (i) => ({
          shrink: 0.95 * pulse(2 * t + i / GLINTS),
          y: 0.02 * sin(720 * t + 120 * i),
        })),
      }),
    },
  };
}
