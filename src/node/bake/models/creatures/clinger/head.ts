import { closeUp, detailed, made, on, type Part, smoothed } from '../../blueprint';
import { coated } from '../../finish/materials';
import { ramp } from '../../geometry/scalar';
import { carve, fuse, limb, lump, sculpt, symmetric } from '../../geometry/sculpt';
import { distance, type Vec } from '../../geometry/vector';
import { blob, horn } from '../features';
import { HOLLOW, PALLOR, SHROUD, TEARLIGHT } from './shroud';

export const EYE_HEIGHT = 0.59;
const SOCKET: Vec = [0.042, EYE_HEIGHT, 0.125];
const MOUTH: Vec = [0, 0.512, 0.128];

/** A deep hood whose point flops to one side. */
function hood(): Part[] {
  const cloth = fuse(
    0.05,
    lump([0, 0.585, 0.025], [0.14, 0.15, 0.135]),
    limb([0, 0.66, 0.01], [0.03, 0.78, -0.05], 0.085, 0.03),
    fuse(
      0.01,
      limb([0.03, 0.78, -0.05], [0.11, 0.785, -0.09], 0.028, 0.018),
      limb([0.11, 0.785, -0.09], [0.155, 0.69, -0.1], 0.018, 0.008),
    ),
    limb([0, 0.69, 0.07], [0, 0.7, 0.16], 0.03, 0.012),
  );
  const opening = lump([0, 0.565, 0.12], [0.108, 0.122, 0.12]);
  const open = carve(0.012, cloth, opening);
  const creased = (point: Vec) =>
    open(point) + 0.004 * Math.cos(11 * Math.atan2(point[0], point[1] - 0.5) + 14 * point[2]);
  const lined = coated(SHROUD, HOLLOW, ({ point }) => ramp(0.012, 0.004, opening(point)) * ramp(0.115, 0.08, point[2]));
  return made(lined, sculpt(creased, [-0.19, 0.4, -0.16], [0.21, 0.85, 0.22], 0.009));
}

/** A gaunt little face, whose brows climb to meet. */
function face(): Part[] {
  const bone = fuse(
    0.02,
    lump([0, 0.595, 0.06], [0.084, 0.08, 0.076]),
    limb([0, 0.55, 0.08], [0, 0.492, 0.1], 0.052, 0.025),
    limb([0.012, 0.636, 0.122], [0.07, 0.604, 0.102], 0.008),
    limb([0, 0.59, 0.128], [0, 0.558, 0.138], 0.004, 0.008),
  );
  const hollows = [
    limb([0.032, 0.6, 0.135], [0.052, 0.578, 0.125], 0.024),
    limb([0, 0.52, 0.132], [0.014, 0.503, 0.126], 0.012, 0.009),
  ];
  const shaded = coated(PALLOR, HOLLOW, ({ point: [x, y, z] }) =>
    Math.max(ramp(0.04, 0.03, distance([Math.abs(x), y, z], SOCKET)), ramp(0.024, 0.016, distance([x, y, z], MOUTH))),
  );
  return made(
    shaded,
    sculpt(symmetric(carve(0.005, bone, ...hollows)), [-0.11, 0.44, -0.04], [0.11, 0.7, 0.17], 0.005),
  );
}

export function head(): Part[] {
  const tears = horn(0.005, [0.05, 0.562, 0.12], [0.047, 0.54, 0.119], [0.04, 0.505, 0.112]).pair();
  return [
    ...on('head', smoothed(detailed(1.3, hood()), detailed(2.6, face()), closeUp(detailed(6, made(TEARLIGHT, tears))))),
    ...on(
      'eyes',
      smoothed(detailed(8, made(TEARLIGHT, blob([0.039, EYE_HEIGHT - 0.003, 0.113], [0.015, 0.017, 0.012], 8).pair()))),
    ),
  ];
}
