import { type Blueprint, closeUp, detailed, made, on, smoothed, standIn, supple } from '../../blueprint';
import type { Material } from '../../finish/materials';
import { curve, tube } from '../../geometry/lofts';
import { graph, pulse, ramp } from '../../geometry/scalar';
import { blend, distance, type Vec } from '../../geometry/vector';
import { sway } from '../../motion/clips';
import { keyed, type Pose } from '../../motion/pose';
import { spine } from '../../motion/spine';
import { horn, spike } from '../features';
import { GHOST_LIGHT } from '../slayer/anatomy';

const HEART: Vec = [0, 0.3, 0.08];
const COURSE: Vec[] = [
  [0, 0.3, 0.125],
  [0, 0.3, 0.05],
  [0.015, 0.335, -0.08],
  [-0.015, 0.3, -0.2],
  [0, 0.325, -0.36],
];
const GIRTH = graph([
  [0, 0.012],
  [0.1, 0.04],
  [0.22, 0.048],
  [0.45, 0.022],
  [1, 0],
]);

const FLAME: Material = ({ point }) => {
  const away = distance(point, [0, 0.29, 0.11]);
  const colour = blend(
    blend([255, 236, 255], GHOST_LIGHT, ramp(0.03, 0.1, away)),
    [70, 40, 190],
    ramp(0.08, 0.35, away),
  );
  return { colour, gloss: 0, metal: 0, glow: 1 };
};

const OUT: Pose = { root: { shrink: 0.98, y: -0.28 } };

/** One cell of a slayer's trail: a ghost of a flame, whose tail points back the way it came. */
export function wisp(): Blueprint {
  const tail = spine('tail', 'root', 4, COURSE);
  const comet = (steps: number, sides: number) =>
    made(
      FLAME,
      tube(curve(steps, ...COURSE), (t) => GIRTH(t)[0], sides),
    );
  const tongues = [
    horn(0.038, HEART, [0, 0.37, 0.07], [0.008, 0.41, 0.02], [0, 0.48, 0.01]),
    ...horn(0.024, [0.015, 0.3, 0.07], [0.052, 0.34, 0.04], [0.055, 0.41, -0.02]).pair(),
  ];
  return {
    parts: smoothed(
      supple(tail.jointAt, closeUp(detailed(1.5, comet(12, 7))), standIn(comet(6, 4))),
      on('tongues', closeUp(made(FLAME, tongues)), standIn(made(FLAME, spike(HEART, [0, 0.48, 0.02], 0.05)))),
    ),
    skeleton: { joints: { root: { pivot: HEART }, tongues: { pivot: HEART, parent: 'root' }, ...tail.joints } },
    clips: {
      idle: (t) => ({
        root: { y: 0.014 * sway(t) },
        tongues: { squash: -0.3 * pulse(3 * t), roll: 9 * sway(t, 0, 2) },
        ...tail.bent((share) => ({ yaw: 16 * share * sway(t, 220 * share, 2) })),
      }),
      rise: keyed([0, { root: { shrink: 0.98, z: -0.55 } }], [0.7, { root: { shrink: -0.25 } }], [1, {}]),
      death: keyed([0, {}], [0.2, { root: { shrink: -0.2, squash: -0.4 } }], [0.9, OUT], [1, OUT]),
    },
  };
}
