import type { Blueprint } from '../../blueprint';
import { bipedClips, bipedSkeleton } from '../../motion/biped';
import { mirrored } from '../../motion/pose';
import { AT } from './anatomy';
import { body } from './body';
import { head } from './head';

/** An old lamplighter, bent under his ladder and candles. His strike is a shrug. */
export function citizen(): Blueprint {
  return {
    parts: [...body(), ...head()],
    skeleton: bipedSkeleton(AT),
    clips: bipedClips({
      height: 0.65,
      stride: 0.22,
      sway: 7,
      heft: 0.02,
      brace: mirrored({ rightHand: { y: 0.05 } }),
      windUp: { head: { pitch: -12 }, chest: { pitch: -3 } },
      blow: mirrored({
        chest: { y: 0.03, pitch: -6 },
        head: { y: -0.035, roll: 18, pitch: -6 },
        rightArm: { y: 0.03 },
        rightHand: { x: 0.09, y: 0.09, z: -0.07, yaw: 60, pitch: -12 },
      }),
      asleep: mirrored({
        hips: { y: -0.15 },
        skirt: { squash: 0.3, shrink: -0.1 },
        chest: { pitch: 6 },
        head: { pitch: 32, roll: 10 },
        rightHand: { y: -0.02, pitch: -6 },
        rightFoot: { y: 0.01, z: 0.15, pitch: -55, yaw: 18 },
      }),
      fallen: mirrored({
        hips: { y: -0.11, z: -0.12, pitch: 84 },
        chest: { yaw: 25 },
        head: { pitch: -60, roll: 30, z: -0.04 },
        rightHand: { x: 0.08, y: 0.14, z: -0.1, pitch: -20 },
        rightFoot: { y: 0.03, z: -0.27, pitch: 75 },
      }),
    }),
  };
}
