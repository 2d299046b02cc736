import { bothSides, made, on, type Part, reshaped } from '../../blueprint';
import { BRASS, STEEL } from '../../finish/materials';
import { lathe, tube } from '../../geometry/lofts';
import { noise } from '../../geometry/noise';
import { series } from '../../geometry/scalar';
import { blend } from '../../geometry/vector';
import type { Anatomy } from '../../motion/biped';
import { fist, pauldron } from '../attire';
import { BLUED, CRIMSON } from './palette';

export const AT: Anatomy = {
  pelvis: [0, 0.4, 0],
  waist: [0, 0.46, 0],
  neck: [0, 0.68, 0.01],
  eyes: [0, 0.75, 0.02],
  nape: [0, 0.67, -0.06],
  shoulder: [0.135, 0.625, 0],
  elbow: [0.195, 0.495, -0.025],
  wrist: [0.215, 0.465, 0.105],
  hip: [0.06, 0.42, 0],
  knee: [0.065, 0.23, 0.04],
  ankle: [0.07, 0.05, 0.02],
};

export function limbs(): Part[] {
  const { plates, trim } = pauldron(0.068, 3);
  const spike = lathe(6, [0.014, 0, 0.007, 0.02, 0, 0.058]).aim([0.16, 0.672, 0], [0.24, 0.78, 0]);
  const sleeve = lathe(10, [0.03, 0, 0.04, 0.07, 0.038, 0.125, 0.02, 0.15]).swell((p) => 0.005 * noise(p, 35));
  const vambrace = lathe(8, [0.026, 0, 0.03, 0.04, 0.025, 0.075, 0.036, 0.07, 0.021, 0.125]);
  const sabaton = series(3, (i) =>
    lathe(8, [0.038 - 0.006 * i, 0, 0.034 - 0.006 * i, 0.03 - 0.004 * i, 0, 0.062 - 0.016 * i])
      .scale(1, 1, 1.4 + 0.25 * i)
      .move(0, 0, 0.04 * i)
      .turn(0, 10)
      .move(0.07, 0, 0.045),
  );
  return bothSides(
    on(
      'chest',
      reshaped((mesh) => mesh.turn(0, 0, -32).move(0.138, 0.638, 0), made(BLUED, plates), made(BRASS, trim)),
      made(STEEL, spike),
    ),
    on('rightArm', made(CRIMSON, sleeve.aim(AT.shoulder, AT.elbow))),
    on(
      'rightForearm',
      made(STEEL, vambrace.aim(AT.elbow, AT.wrist)),
      made(BLUED, lathe(7, [0.032, -0.012, 0.03, 0.016, 0, 0.05]).aim(AT.elbow, [0.24, 0.47, -0.12])),
    ),
    on('rightHand', made(BLUED, fist(0.052).move(0.215, 0.465, 0.132))),
    on('rightFoot', made(BLUED, sabaton)),
    on('rightShin', made(BLUED, tube([AT.ankle, blend(AT.ankle, AT.knee, 0.35)], 0.026, 6))),
  );
}
