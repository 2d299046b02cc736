import { type Blueprint, closeUp, detailed, made, on, type Part, reshaped, smoothed, standIn } from '../../blueprint';
import { dice } from '../../geometry/noise';
import { ramp, series, sin } from '../../geometry/scalar';
import type { Vec } from '../../geometry/vector';
import { creatureClips, sway } from '../../motion/clips';
import { type Motion, numbered, type Offset } from '../../motion/pose';
import { rooted } from '../../motion/skeleton';
import { spike } from '../features';
import { briar, foliage, LEAF, leaf, RUNNER, THORN } from '../ivy/growth';

const KNOT: Vec = [0, 0.04, 0];
/** The foot of each barbed stem, the way that it arches, and its height. */
const STEMS: [Vec, number, number][] = [
  [[0.06, 0.02, 0.1], 20, 0.46],
  [[-0.22, 0.02, 0.02], -50, 0.36],
  [[0.24, 0.02, -0.08], 100, 0.38],
  [[-0.05, 0.02, -0.22], 215, 0.32],
];

/** A runner from the knot to the middle of one edge, with a tendril and leaves for the corner beside it. */
function quarter(index: number): Part[] {
  const roll = dice(60 + index);
  const bow = roll(0.06, 0.1);
  const runner = briar([KNOT, [bow, 0.045, 0.14], [-bow, 0.028, 0.33], [0, 0.028, 0.5]], [0.036, RUNNER], 4, 1);
  const tendril = briar(
    [
      [bow, 0.03, 0.14],
      [0.2, 0.07, 0.27],
      [0.4, 0.015, 0.36],
    ],
    [0.018, 0],
    2,
  );
  const spots = [
    [0.3, 0.27],
    [0.14, 0.3],
    [0.2, 0.12],
    [-0.1, 0.3],
    [0.33, 0.12],
    [0.22, 0.33],
  ];
  const leaves = spots.map(([x, z], i) =>
    leaf(i ? roll(0.12, 0.16) : 0.19)
      .turn(roll(-38, -14), roll(0, 360))
      .move(x, roll(0.02, 0.06), z),
  );
  const flat = (some: typeof leaves) => smoothed(detailed(5, made(LEAF, some)));
  return reshaped(
    (mesh) => mesh.turn(0, 90 * index),
    runner,
    tendril,
    closeUp(flat(leaves)),
    standIn(made(LEAF, spike([0.22, 0.005, 0.22], [0.22, 0.13, 0.22], 0.21))),
  );
}

function stem([foot, yaw, height]: (typeof STEMS)[number]): Part[] {
  const arch: Vec[] = [
    [0, 0, 0],
    [0.03, 0.5 * height, -0.04],
    [0, height, 0.04],
    [-0.02, 0.82 * height, 0.17],
  ];
  return reshaped(
    (mesh) => mesh.turn(0, yaw).move(...foot),
    briar(arch, [0.03, 0], 7, 2),
    standIn(
      made(
        THORN,
        spike(arch[1], [0.13, 0.7 * height, -0.04], 0.025, 3),
        spike(arch[1], [-0.08, 0.8 * height, -0.04], 0.025, 3),
      ),
    ),
    closeUp(
      foliage(
        leaf(0.17)
          .turn(-40, 120)
          .move(...arch[1]),
      ),
    ),
  );
}

const stems = (offset: Offset) => numbered('stem', STEMS.length, () => offset);
const stir: Motion = (t) =>
  numbered('stem', STEMS.length, (i) => ({ pitch: 5 * sway(t, 100 * i), roll: 4 * sway(t, 70 * i + 90) }));

/** The runner comes in from behind, branches at the knot, and only then do the stems stand up. */
const rise: Motion = (t) => ({
  body: { shrink: 0.98 * ramp(0.45, 0, t) },
  ...numbered('runner', 4, (i) => ({ shrink: i === 2 ? 0 : 0.98 * ramp(0.8, 0.3, t) })),
  ...numbered('stem', STEMS.length, (i) => ({ shrink: 0.98 * ramp(1 - 0.08 * i, 0.55 - 0.08 * i, t) })),
});

/** One cell of ivy. A runner meets the middle of each edge, so that neighbours knit at any quarter turn. */
export function shoot(): Blueprint {
  const runners = series(4, (i) => [`runner${i}`, { pivot: KNOT, parent: 'body' }]);
  return {
    parts: [
      ...series(4, (i) => on(`runner${i}`, quarter(i))),
      ...STEMS.map((one, i) => on(`stem${i}`, stem(one))),
    ].flat(),
    skeleton: rooted({
      body: { pivot: [0, 0.02, -0.5], parent: 'root' },
      eyes: { pivot: KNOT, parent: 'body' },
      ...Object.fromEntries([...runners, ...STEMS.map(([pivot], i) => [`stem${i}`, { pivot, parent: 'body' }])]),
    }),
    clips: {
      ...creatureClips({
        idle: stir,
        step: (t) => stems({ squash: -0.3 * sin(180 * t), yaw: 25 * sin(360 * t) }),
        asleep: stems({ squash: 0.35 }),
        breath: stems({ squash: -0.04 }),
        windUp: stems({ pitch: -28 }),
        blow: stems({ pitch: 38, shrink: -0.35, z: 0.06 }),
        reel: stems({ pitch: -20, squash: 0.2 }),
        fallen: {
          root: { squash: 0.55 },
          ...stems({ roll: 70, shrink: 0.45 }),
          ...numbered('runner', 4, () => ({ shrink: 0.3 })),
        },
      }),
      rise,
    },
  };
}
