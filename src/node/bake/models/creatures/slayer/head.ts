import { closeUp, detailed, made, on, type Part, reshaped, smoothed } from '../../blueprint';
import { coated, SOOT } from '../../finish/materials';
import { ramp, series } from '../../geometry/scalar';
import { carve, fuse, limb, lump, sculpt, symmetric } from '../../geometry/sculpt';
import { distance, subtract, times, type Vec } from '../../geometry/vector';
import { blob, spike } from '../features';
import { GHOST_FIRE, IVORY, MIDNIGHT } from './anatomy';

const SEAT: Vec = [0, 0.832, 0];
const SIZE = 1.2;

/** A long, grinning skull in a cowl that is swept back. */
export function head(): Part[] {
  const bone = fuse(
    0.012,
    lump([0, 0.018, 0.012], [0.04, 0.042, 0.042]),
    limb([0.012, -0.01, 0.03], [0, -0.066, 0.046], 0.021, 0.008),
    limb([0.036, -0.006, 0.02], [0.02, -0.018, 0.045], 0.008),
    limb([0.005, 0.013, 0.054], [0.036, 0.032, 0.036], 0.006),
  );
  const hollows = [
    limb([0.013, 0.002, 0.055], [0.028, 0.012, 0.047], 0.011),
    lump([0, -0.017, 0.057], [0.005, 0.009, 0.01]),
    lump([0, -0.041, 0.05], [0.03, 0.007, 0.016]),
  ];
  const skull = sculpt(symmetric(carve(0.003, bone, ...hollows)), [-0.06, -0.09, -0.045], [0.06, 0.075, 0.075], 0.003);
  const shaded = coated(IVORY, SOOT, ({ point }) => {
    const [x, y, z] = times(subtract(point, SEAT), 1 / SIZE);
    return Math.max(
      ramp(0.022, 0.017, distance([Math.abs(x), y, z], [0.02, 0.006, 0.044])),
      ramp(0.011, 0.007, Math.abs(y + 0.041)),
    );
  });
  const cloth = fuse(
    0.03,
    lump([0, 0.005, -0.005], [0.06, 0.076, 0.062]),
    limb([0, 0.03, -0.02], [0, 0.085, -0.13], 0.04, 0.006),
    limb([0, 0.055, 0.01], [0, 0.054, 0.068], 0.02, 0.005),
  );
  const cowl = sculpt(
    carve(0.008, cloth, lump([0, -0.014, 0.052], [0.047, 0.066, 0.06])),
    [-0.09, -0.1, -0.17],
    [0.09, 0.13, 0.1],
    0.006,
  );
  const teeth = series(5, (i) => {
    const [x, z] = [0.007 * (i - 2), 0.054 - 0.002 * (i - 2) ** 2];
    return spike([x, -0.032, z], [x, -0.051, z], 0.004, 3);
  });
  const eyes = blob([0, 0, 0], [0.012, 0.007, 0.007], 6).turn(0, 22, 28).move(0.02, 0.005, 0.046).pair();
  return reshaped(
    (mesh) => mesh.scale(SIZE).move(...SEAT),
    [
      ...on(
        'head',
        smoothed(detailed(6, made(shaded, skull)), detailed(2, made(MIDNIGHT, cowl))),
        closeUp(detailed(12, made(IVORY, teeth))),
      ),
      ...on('eyes', smoothed(detailed(14, made(GHOST_FIRE, eyes)))),
    ],
  );
}
