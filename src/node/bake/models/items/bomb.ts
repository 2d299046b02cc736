import { type Blueprint, closeUp, detailed, made, moved, on, type Part, reshaped, smoothed } from '../blueprint';
import { AMBER, BRASS, glowing, ROPE, worn } from '../finish/materials';
import { ball, curve, lathe, stud, tube } from '../geometry/lofts';
import { pulse, series, sin } from '../geometry/scalar';
import { spreadDirection, times, type Vec } from '../geometry/vector';
import type { Motion } from '../motion/pose';

export const BOMB_RADIUS = 0.06;
export const FUSE_END: Vec = [0.034, 0.112, 0];

/** A cast shell about the origin, with its fuse up and not lit. */
export function bombParts(): Part[] {
  const belt = lathe(16, [0.058, -0.011, 0.0625, -0.009, 0.0625, 0.009, 0.058, 0.011]);
  const collar = lathe(10, [0.023, 0.053, 0.017, 0.06, 0.017, 0.07, 0.021, 0.072, 0.021, 0.078, 0, 0.078]);
  const fuse = tube(curve(6, [0, 0.075, 0], [0.002, 0.096, 0], [0.016, 0.11, 0], FUSE_END), 0.0045, 5);
  return [
    ...smoothed(detailed(2, made(worn([66, 68, 78], 0.75, 0.5, 30, 0), ball(BOMB_RADIUS, 16, 10)), made(ROPE, fuse))),
    ...detailed(2, made(worn([168, 50, 38], 0.4, 0, 40), belt), made(BRASS, collar)),
    ...closeUp(detailed(2, made(BRASS, stud(0.0055).move(0, 0, 0.062).around(8)))),
  ];
}

/** Burns at the end of the fuse, on the joint `spark`. */
export function sparkParts(): Part[] {
  const rays = series(11, (i) =>
    lathe(3, [0.003, 0, 0, 0.022 + 0.009 * (i % 3)]).aim([0, 0, 0], spreadDirection(i, 11)),
  );
  const fire = detailed(8, made(glowing(AMBER), rays), made(glowing([255, 240, 190]), ball(0.009, 5, 3)));
  return on('spark', moved(FUSE_END, fire));
}

export const sputter: Motion = (t) => ({ spark: { yaw: 1080 * t, roll: 720 * t, shrink: 0.3 * sin(2520 * t) } });

export function bomb(): Blueprint {
  const size = 1.9;
  const centre: Vec = [0, size * BOMB_RADIUS, 0];
  const [x, y, z] = times(FUSE_END, size);
  return {
    parts: reshaped((mesh) => mesh.scale(size).move(...centre), on('shell', bombParts()), sparkParts()),
    skeleton: { joints: { shell: { pivot: centre }, spark: { pivot: [x, y + centre[1], z], parent: 'shell' } } },
    clips: {
      idle: (t) => {
        const swell = 0.08 * pulse(2 * t);
        return { ...sputter(t), shell: { pitch: 10, roll: 9 * sin(360 * t), shrink: -swell, y: swell * centre[1] } };
      },
    },
  };
}
