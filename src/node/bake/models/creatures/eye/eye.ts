import type { Blueprint } from '../../blueprint';
import { pulse, ramp, sin } from '../../geometry/scalar';
import { creatureClips, sway } from '../../motion/clips';
import { type Motion, numbered, type Pose } from '../../motion/pose';
import { rooted } from '../../motion/skeleton';
import { CENTRE, TENDRILS } from './anatomy';
import { body, tendrilJoints } from './body';

/** Positive is towards the front. */
const curled = (base: number, tip: number): Pose => ({
  ...numbered('tendril', TENDRILS, () => ({ curl: base })),
  ...numbered('tip', TENDRILS, () => ({ curl: tip })),
});
const lids = (upper: number, lower: number): Pose => ({ upperLid: { pitch: upper }, lowerLid: { pitch: -lower } });

const hover: Motion = (t) => ({
  body: { y: 0.014 * sway(t) },
  ball: { yaw: 10 * (ramp(0.2, 0.26, t) - 2 * ramp(0.45, 0.52, t) + ramp(0.75, 0.8, t)) },
  tail: { roll: 6 * sway(t), pitch: 4 * pulse(t) },
  ...numbered('tendril', TENDRILS, (i) => ({ curl: 7 * sway(t, 130 * i) })),
  ...numbered('tip', TENDRILS, (i) => ({ curl: 14 * sway(t, 130 * i + 70) })),
});

const swim: Motion = (t) => ({
  body: { y: 0.05 * sin(180 * t) },
  tail: { pitch: 28 * sin(180 * t) },
  ...curled(-48 * sin(180 * t), -40 * pulse(t)),
});

/** A floating eyeball in a ruff of tendrils. Asleep, it still stares along its line. */
export function eye(): Blueprint {
  const within = (parent: string) => ({ pivot: CENTRE, parent });
  return {
    parts: body(),
    skeleton: rooted({
      body: within('root'),
      ball: within('body'),
      eyes: within('ball'),
      upperLid: within('body'),
      lowerLid: within('body'),
      tail: { pivot: [0, 0.45, -0.1], parent: 'body' },
      ...tendrilJoints(),
    }),
    clips: creatureClips({
      idle: hover,
      step: swim,
      asleep: { body: { y: -0.12 }, tail: { pitch: 20, squash: 0.3 }, ...lids(40, 16), ...curled(-100, -50) },
      breath: { body: { y: 0.012 }, upperLid: { pitch: -2 } },
      windUp: { body: { z: -0.08, y: 0.04 }, ...lids(-10, -10), ...curled(-30, -30) },
      blow: { body: { z: 0.3, y: -0.02 }, tail: { pitch: 35 }, ...lids(12, 8), ...curled(52, 35) },
      reel: { body: { z: -0.07, pitch: -16 }, tail: { pitch: -18 }, ...lids(32, 32), ...curled(22, 30) },
      fallen: {
        body: { y: -0.36, pitch: -18, roll: 14, squash: 0.2 },
        ball: { pitch: -35 },
        tail: { pitch: 85, squash: 0.3 },
        ...lids(30, 20),
        ...curled(-85, -40),
      },
    }),
  };
}
