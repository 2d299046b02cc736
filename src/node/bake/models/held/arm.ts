import { detailed, made, on, type Part, reshaped, smoothed } from '../blueprint';
import { BRASS, LEATHER, POLISHED, STEEL, worn } from '../finish/materials';
import { ALL_ROUND, ball, form, lathe, patch, stud, tube } from '../geometry/lofts';
import { cos, mix, pulse, ramp, series, sin, trace } from '../geometry/scalar';
import { fuse, limb, lump, sculpt } from '../geometry/sculpt';
import { box } from '../geometry/solids';
import type { Vec } from '../geometry/vector';
import { type Motion, type Pose, together } from '../motion/pose';
import type { Skeleton } from '../motion/skeleton';

const GLOVE = worn([86, 74, 68], 0.5, 0, 45, 0.45);
const SLEEVE = worn([52, 72, 116], 0.05, 0, 25, 0.8);
const FINGER = { radius: 0.0118, length: 0.105 };

/** Where the fingers close round something of this radius, which stands along y. */
export const palmOf = (radius: number): Vec => [-radius - 0.008, 0, 0.086 - 0.35 * radius];

/** A right hand as if to shake another: the wrist is at the origin, the thumb is up and the palm faces -x. */
function glove(radius: number): Part[] {
  const [centre, open] = [palmOf(radius), ramp(0.015, 0.06, radius)];
  const fingers = series(4, (i) => {
    const y = (0.033 - 0.0225 * i) * (1 + 0.15 * open);
    const reach = Math.sqrt(radius * radius - open * y * y) + FINGER.radius;
    const arc = ((i === 3 ? 0.85 : 1) * FINGER.length * 180) / Math.PI / reach;
    const joints = trace(
      3,
      (t): Vec => [centre[0] + reach * cos(10 + arc * t), y, centre[2] + reach * sin(10 + arc * t)],
    );
    const bones = series(3, (bone) => limb(joints[bone], joints[bone + 1], FINGER.radius * (1.05 - 0.05 * bone)));
    const rings = series(3, (bone) =>
      lathe(8, [0.0115, 0.007, 0.0134, 0.009, 0.0134, 0.02, 0.011, 0.022]).aim(joints[bone], joints[bone + 1]),
    );
    const finger = sculpt(fuse(0.002, ...bones), [-0.11, y - 0.02, 0.02], [0.04, y + 0.02, 0.17], 0.004);
    return smoothed(made(GLOVE, finger), detailed(2, made(STEEL, rings)));
  });
  const knuckle: Vec = [mix(-0.036, -0.026, open), mix(0.04, 0.058, open), 0.042];
  const tip: Vec = [mix(-0.052, -0.058, open), mix(0.042, 0.068, open), mix(0.076, 0.06, open)];
  const palm = fuse(
    0.014,
    lump([0.002, 0, 0.05], [0.019, 0.046, 0.05]),
    limb([0, 0, -0.01], [0, 0, 0.02], 0.026),
    limb([-0.008, 0.014, 0.018], knuckle, 0.021, 0.0135),
    limb(knuckle, tip, 0.0125, 0.0115),
  );
  const lames = series(3, (i) =>
    box(0.008, 0.062 + 0.011 * i, 0.028).warp(([x, y, z]) => [
      x + 0.025 - 0.001 * i - 6 * y * y + 0.12 * z,
      y,
      z + 0.028 + 0.022 * i,
    ]),
  );
  const studs = series(4, (i) =>
    stud(0.007)
      .turn(0, 70)
      .move(0.018, 0.033 - 0.022 * i, 0.088),
  );
  return [
    ...smoothed(made(GLOVE, sculpt(palm, [-0.09, -0.07, -0.05], [0.05, 0.1, 0.12], 0.005))),
    ...fingers.flat(),
    ...made(POLISHED, lames),
    ...made(BRASS, studs),
  ];
}

const FOREARM = form([
  [-0.8, 0.06, 0.065, 0],
  [-0.3, 0.052, 0.058, 0],
  [-0.16, 0.043, 0.049, 0],
  [-0.04, 0.028, 0.033, 0],
  [0, 0.025, 0.03, 0],
]);

/** A flared cuff, a strapped bracer and a sleeve, running back from the wrist. */
function forearm(): Part[] {
  const band = (from: number, to: number, lift: number) =>
    patch(FOREARM, ALL_ROUND, [from, to], 14, 3, lift).rimmed(0.006);
  const cuff = band(-0.055, 0, 0.002).swell(([, y]) => -0.2 * y);
  const seam = (y: number, lift: number) =>
    tube(
      trace(14, (t) => FOREARM(360 * t, y, lift)),
      0.003,
      4,
    );
  const sleeve = patch(FOREARM, ALL_ROUND, [-0.8, -0.21], 14, 20).swell(
    ([x, y]) => ramp(-0.21, -0.27, y) * (0.008 + 0.005 * sin(5000 * y + 3000 * x)),
  );
  const rivets = [-0.095, -0.175].flatMap((y) =>
    series(9, (i) => ball(0.004, 5, 2).move(...FOREARM(40 * i, y, 0.008))),
  );
  return reshaped(
    (mesh) => mesh.turn(90),
    made(STEEL, cuff),
    made(STEEL, band(-0.22, -0.04, 0.003)),
    made(LEATHER, band(-0.105, -0.085, 0.007), band(-0.185, -0.165, 0.007)),
    detailed(2, made(BRASS, seam(-0.055, 0.013), seam(-0.22, 0.005), rivets)),
    smoothed(made(SLEEVE, sleeve)),
  );
}

export const armParts = (radius: number): Part[] => [...on('arm', forearm()), ...on('hand', glove(radius))];

/** The arm's pose is its whole place before the eye, and the hand's is the bend of the wrist. */
export const ARM_JOINTS: Skeleton['joints'] = {
  root: { pivot: [0, 0, 0] },
  arm: { pivot: [0, 0, 0], parent: 'root' },
  hand: { pivot: [0, 0, 0], parent: 'arm' },
};

/** Drawing everything in toward the eye keeps it within the player's cell, and looks no different. */
export const drawnIn =
  (motion: Motion): Motion =>
  (t) =>
    together(motion(t), { root: { shrink: 0.4 } });

export const breathing =
  (pose: Pose, depth = 1): Motion =>
  (t) =>
    together(pose, { arm: { y: 0.007 * depth * pulse(t), x: 0.003 * sin(360 * t), pitch: -1.2 * depth * pulse(t) } });
