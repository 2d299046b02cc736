import type { Blueprint } from '../../blueprint';
import { bipedClips, bipedSkeleton } from '../../motion/biped';
import { mirrored } from '../../motion/pose';
import { AT } from './anatomy';
import { body } from './body';

/** A pot-bellied idol of fired clay, whose fire shows through its cracks. */
export function golem(): Blueprint {
  return {
    parts: body(),
    skeleton: bipedSkeleton(AT),
    clips: bipedClips({
      height: 0.7,
      stride: 0.25,
      sway: 11,
      heft: 0.07,
      brace: mirrored({ rightHand: { y: 0.08, z: 0.04, pitch: -25 } }),
      windUp: mirrored({ chest: { pitch: -14 }, head: { pitch: -8 }, rightHand: { y: 0.33, z: 0.03, pitch: -150 } }),
      blow: mirrored({
        root: { z: 0.16 },
        chest: { pitch: 20 },
        head: { pitch: -12 },
        rightHand: { x: -0.13, y: 0.2, z: 0.14, pitch: -92, yaw: -22 },
      }),
      asleep: mirrored({
        hips: { y: -0.125, z: -0.06 },
        chest: { pitch: 14 },
        head: { pitch: 24, roll: 14, y: -0.02 },
        rightHand: { y: 0.02, z: 0.02, pitch: -72 },
        rightFoot: { x: 0.03, y: 0.04, z: 0.16, pitch: -70, yaw: 20 },
      }),
      fallen: mirrored({
        hips: { y: -0.02, z: 0.06, pitch: -86 },
        head: { z: -0.05, y: 0.04, roll: 35, yaw: 40 },
        rightHand: { x: 0.05, y: 0.08, z: -0.16, roll: 20 },
        rightFoot: { y: 0.1, z: 0.22, pitch: -80, yaw: 20 },
      }),
    }),
  };
}
