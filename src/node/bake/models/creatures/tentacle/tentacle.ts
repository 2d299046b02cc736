import { type Blueprint, closeUp, detailed, made, on, smoothed, supple } from '../../blueprint';
import { curve } from '../../geometry/lofts';
import { pulse, series, sin } from '../../geometry/scalar';
import { add, type Vec } from '../../geometry/vector';
import { creatureClips, sway } from '../../motion/clips';
import { keyed, type Pose } from '../../motion/pose';
import { rooted } from '../../motion/skeleton';
import { spine } from '../../motion/spine';
import { blob, spike } from '../features';
import { arm, DEEP_LIGHT, PALE, ripples, taper } from '../kraken/flesh';

const GIRTH = 0.145;
const COURSE: Vec[] = [
  [0, -0.04, 0.02],
  [0.04, 0.24, 0.04],
  [-0.04, 0.5, -0.07],
  [-0.06, 0.76, -0.14],
  [0.02, 0.98, -0.06],
  [0.09, 1.04, 0.11],
  [0.13, 0.93, 0.22],
  [0.12, 0.84, 0.14],
];

/** One of a kraken's arms, standing out of the water at y = 0 with its suckers forward. */
export function tentacle(): Blueprint {
  const { joints, jointAt, bent } = spine('bone', 'body', 10, COURSE);
  const path = curve(14, ...COURSE);
  const girth = (i: number) => taper(GIRTH, i / 14);
  const lamps = series(6, (i) =>
    [-1, 1].map((side) =>
      blob(add(path[i + 2], [0.84 * side * girth(i + 2), 0, 0.42 * girth(i + 2)]), [0.018, 0.026, 0.018], 5),
    ),
  );
  const barbs = series(7, (i) => spike(path[i + 1], add(path[i + 1], [0, 0.07, -girth(i + 1) - 0.07]), 0.05));
  const curled = (pitch: number): Pose => bent((share) => ({ pitch: pitch * (0.3 + share) }));
  const sunk: Pose = { ...curled(16), body: { y: -0.1, shrink: 0.3, squash: 0.9 } };
  return {
    parts: [
      ...on('eyes', ripples(0.19)),
      ...supple(
        jointAt,
        arm(COURSE, GIRTH, 26, 12),
        smoothed(detailed(5, made(DEEP_LIGHT, lamps.flat()))),
        closeUp(made(PALE, barbs)),
      ),
    ],
    skeleton: rooted({
      body: { pivot: [0, 0, 0], parent: 'root' },
      eyes: { pivot: [0, 0, 0], parent: 'root' },
      ...joints,
    }),
    clips: {
      ...creatureClips({
        idle: (t) => ({
          root: { yaw: 4 * sway(t) },
          ...bent((share) => ({ roll: 5 * share * sway(t, 330 * share), pitch: 7 * share * share * pulse(t) })),
        }),
        step: (t) => ({
          body: { y: -0.25 * sin(180 * t) },
          ...bent((share) => ({ pitch: 14 * sin(180 * t) * sin(360 * (t - share)) })),
        }),
        asleep: { body: { y: -0.3 }, ...curled(9) },
        breath: curled(-1.5),
        windUp: curled(-9),
        blow: bent((share) => ({ pitch: share < 0.45 ? 9 : -18 * share })),
        reel: bent((share) => ({ pitch: -5, roll: 12 * sin(360 * share) })),
        fallen: { body: { y: -0.04, squash: 0.8, shrink: 0.3 }, ...bent((share) => ({ roll: 16 * share, pitch: 8 })) },
      }),
      rise: keyed([0, { ...sunk, root: { shrink: 0.6 } }], [0.6, { ...curled(-5), body: { y: 0.02 } }], [1, {}]),
    },
  };
}
