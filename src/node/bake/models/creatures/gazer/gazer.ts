import type { Blueprint } from '../../blueprint';
import { pulse, sin } from '../../geometry/scalar';
import { creatureClips, sway } from '../../motion/clips';
import { keyed, type Motion, type Pose, partly } from '../../motion/pose';
import { rooted } from '../../motion/skeleton';
import { body, LENS, NECK, SHELL } from './body';

/** Negative degrees close the hood over the lens. */
const flared = (yaw: number, shrink = 0): Pose => ({ rightHood: { yaw, shrink }, leftHood: { yaw: -yaw, shrink } });
const craned = (pitch: number): Pose => NECK.bent(() => ({ pitch }));

const watch: Motion = (t) => ({
  ...NECK.bent((share) => ({ roll: 2 * sway(t, 200 * share) })),
  ...flared(-9 * pulse(t)),
  shell: { pitch: 2 * pulse(t) },
  eyes: { shrink: -0.08 * pulse(2 * t) },
});

const crawl: Motion = (t) => ({
  body: { squash: 0.09 * sin(360 * t) },
  shell: { pitch: -9 * sin(360 * t), z: -0.04 * sin(180 * t) },
  ...craned(6 * sin(180 * t)),
  head: { pitch: -24 * sin(180 * t) },
});

const HOODED: Pose = { ...craned(-5), head: { pitch: 20 }, ...flared(-55) };
const BLAZING: Pose = { ...craned(3), head: { pitch: -12 }, ...flared(16, -0.1), eyes: { shrink: -0.5, z: 0.02 } };

/** A great snail whose head is a lamp: one crystal in a mirrored hood. */
export function gazer(): Blueprint {
  const hinge = { pivot: [0, LENS[1], LENS[2] - 0.06] as typeof LENS, parent: 'head' };
  return {
    parts: body(),
    skeleton: rooted({
      body: { pivot: [0, 0, 0], parent: 'root' },
      shell: { pivot: SHELL, parent: 'root' },
      ...NECK.joints,
      head: { pivot: [0, 0.56, 0.15], parent: 'neck3' },
      eyes: { pivot: LENS, parent: 'head' },
      rightHood: hinge,
      leftHood: hinge,
    }),
    clips: {
      ...creatureClips({
        idle: watch,
        step: crawl,
        asleep: { neck0: { shrink: 0.3, y: -0.06 }, head: { pitch: 35 }, eyes: { shrink: 0.6 }, ...flared(-62) },
        breath: { shell: { y: 0.01 }, ...flared(5) },
        windUp: HOODED,
        blow: { root: { z: 0.06 }, ...craned(8), head: { pitch: -32 }, ...flared(20, -0.08) },
        reel: { ...craned(-5), head: { pitch: -6 }, shell: { pitch: -10 }, ...flared(-40) },
        fallen: {
          body: { squash: 0.6 },
          shell: { roll: 78, y: -0.17, x: -0.05 },
          ...NECK.bent((share) => ({ pitch: 10, roll: -20, shrink: share ? 0 : 0.35 })),
          ...flared(-50),
        },
      }),
      beam: keyed([0, {}], [0.15, HOODED], [0.3, BLAZING], [0.75, partly(BLAZING, 0.9)], [1, {}]),
    },
  };
}
