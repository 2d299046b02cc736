import { bothSides, detailed, made, on, type Part } from '../../blueprint';
import { BRASS } from '../../finish/materials';
import { ALL_ROUND, curve, form, hoop, lathe, patch, tube } from '../../geometry/lofts';
import { mix, series, sin, trace } from '../../geometry/scalar';
import { fuse, limb, lump, sculpt } from '../../geometry/sculpt';
import { blend, type Vec } from '../../geometry/vector';
import type { Anatomy } from '../../motion/biped';
import { fist } from '../attire';
import { ARMOUR, EMBER, FLESH } from './palette';

export const AT: Anatomy = {
  pelvis: [0, 1.2, -0.05],
  waist: [0, 1.36, -0.05],
  neck: [0, 2.1, 0.05],
  eyes: [0, 2.3, 0.15],
  nape: [0, 2.08, -0.3],
  shoulder: [0.62, 1.93, -0.03],
  elbow: [0.86, 1.5, -0.12],
  wrist: [0.92, 1.2, 0.26],
  hip: [0.24, 1.18, -0.05],
  knee: [0.34, 0.68, 0.08],
  ankle: [0.38, 0.16, -0.03],
};

export function limbs(): Part[] {
  const { shoulder, elbow, wrist, hip, knee, ankle } = AT;
  const upperArm = fuse(0.05, limb(shoulder, elbow, 0.15, 0.12), lump([0.75, 1.66, 0], [0.125, 0.17, 0.13]));
  const bracer = lathe(
    12,
    [0.13, 0.1, 0.175, 0.08, 0.175, 0.13, 0.155, 0.15, 0.125, 0.38, 0.142, 0.4, 0.142, 0.44, 0.08, 0.45],
  );
  const calf = form(
    [
      [0.12, 0.14, 0.15, -0.02],
      [0.24, 0.115, 0.125, -0.02],
      [0.5, 0.17, 0.185, 0.01],
      [0.72, 0.145, 0.15, 0.07],
    ],
    0.2,
  );
  const onLeg = (angle: number, y: number, lift = 0) => {
    const [x, , z] = calf(angle, y, lift);
    return [x + mix(0.39, 0.34, y / 0.7), y, z] as Vec;
  };
  const flutes = [-62, 0, 62].map((angle) =>
    tube(
      trace(4, (t) => onLeg(angle, mix(0.22, 0.58, t), 0.025)),
      0.013,
      4,
    ),
  );
  const vents = [-30, 30].map((angle) =>
    tube(
      trace(4, (t) => onLeg(angle, mix(0.3, 0.52, t), 0.022)),
      (t) => 0.002 + 0.013 * sin(180 * t),
      4,
    ),
  );
  const toes = series(5, (i) =>
    limb([0.3 + 0.05 * i, 0.12, 0.15], [0.29 + 0.062 * i, 0.088, 0.34 - 0.02 * i], 0.04, 0.04 - 0.003 * i),
  );
  const foot = fuse(
    0.012,
    fuse(0.08, lump([0.39, 0.1, 0.05], [0.15, 0.1, 0.23]), limb(ankle, [0.38, 0.1, -0.08], 0.11)),
    ...toes,
  );
  const strap = hoop(0.135, 0.022, 12, 4).scale(1.12, 1.6, 0.8).turn(80).move(0.395, 0.1, 0.14);
  return bothSides(
    on('rightArm', made(FLESH, sculpt(upperArm, [0.4, 1.32, -0.3], [1.04, 2.14, 0.2], 0.03))),
    on(
      'rightForearm',
      made(
        FLESH,
        tube([elbow, blend(elbow, wrist, 1.15)], (t) => 0.115 - 0.025 * t, 8),
      ),
    ),
    on(
      'rightForearm',
      made(
        ARMOUR,
        bracer.aim(elbow, wrist),
        lathe(8, [0.13, 0, 0.12, 0.08, 0.05, 0.14, 0, 0.26]).aim(elbow, [0.9, 1.42, -0.4]),
      ),
    ),
    on('rightHand', made(FLESH, fist(0.28).turn(-24).move(0.92, 1.14, 0.39))),
    on(
      'rightThigh',
      made(
        FLESH,
        tube(curve(3, hip, knee), (t) => 0.19 - 0.04 * t, 10),
      ),
    ),
    on(
      'rightShin',
      made(FLESH, patch(onLeg, ALL_ROUND, [0.12, 0.72], 12, 6)),
      made(ARMOUR, patch(onLeg, [-100, 100], [0.2, 0.64], 10, 6, 0.025).rimmed(0.03)),
      made(
        ARMOUR,
        lathe(10, [0.13, -0.06, 0.135, 0, 0.11, 0.01, 0.07, 0.06, 0, 0.085]).turn(90).move(0.34, 0.67, 0.23),
      ),
      made(BRASS, flutes),
      detailed(2, made(EMBER, vents)),
      made(
        BRASS,
        [0.21, 0.58].map((y) => patch(onLeg, ALL_ROUND, [y - 0.02, y + 0.02], 14, 1, 0.04).rimmed(0.04)),
      ),
    ),
    on(
      'rightFoot',
      detailed(1.4, made(FLESH, sculpt(foot, [0.18, -0.04, -0.26], [0.62, 0.33, 0.43], 0.015).move(0, 0.022, 0))),
      made(
        ARMOUR,
        lathe(14, [0, 0, 1, 0, 1, 0.045, 0.94, 0.055, 0, 0.055]).warp(([x, y, z]) => [
          0.4 + x * (0.2 + 0.05 * z),
          y,
          0.09 + 0.35 * z,
        ]),
        strap.floored(0.02),
      ),
    ),
  );
}
