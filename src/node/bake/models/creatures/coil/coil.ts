import { type Blueprint, closeUp, detailed, made, smoothed, standIn } from '../../blueprint';
import { coated } from '../../finish/materials';
import { skin } from '../../geometry/lofts';
import { cos, pulse, ramp, sin, trace } from '../../geometry/scalar';
import { keyed } from '../../motion/pose';
import { BELLY, DARK_SCALE, fin, GIRTH, MARKING, SCALE, scales, type Trunk } from '../serpent/hide';

const trunk: Trunk = (angle, run, lift) => {
  const radius = GIRTH - 0.006 + lift;
  return [radius * sin(angle), GIRTH + radius * cos(angle), run];
};

/** Through rows of run and lift. The ends tuck in, so that neighbours meet at a bend without a corner. */
const barrel = (sides: number, ...rows: number[][]) =>
  skin(rows.map(([run, lift]) => trace(sides, (u) => trunk(-360 * u, run, lift))));

const CLOSED = 0.006 - GIRTH;

/** One ring of a serpent, made to be repeated every 0.2 along its body. */
export function coil(): Blueprint {
  const near = barrel(16, [-0.17, CLOSED], [-0.16, -0.02], [-0.11, 0], [0.11, -0.003], [0.16, -0.02], [0.17, CLOSED]);
  const far = barrel(9, [-0.19, CLOSED], [-0.14, 0.016], [0.14, 0.008], [0.19, CLOSED]);
  const farHide = coated(
    coated(SCALE, MARKING, ({ point }) => ramp(0.05, 0, Math.abs(point[1] - 0.35))),
    BELLY,
    ({ point }) => ramp(0.12, 0.03, point[1]),
  );
  return {
    parts: [
      ...closeUp(smoothed(detailed(8, made(DARK_SCALE, near)))),
      ...standIn(made(farHide, far)),
      ...scales(trunk, -0.05, 2),
      ...fin(trunk, 0.02, 0.11),
    ],
    clips: {
      idle: (t) => ({ root: { squash: -0.03 * pulse(t) } }),
      death: keyed(
        [0, {}],
        [0.2, { root: { squash: -0.12 } }],
        [0.7, { root: { squash: 0.72 } }],
        [1, { root: { squash: 0.72 } }],
      ),
    },
  };
}
