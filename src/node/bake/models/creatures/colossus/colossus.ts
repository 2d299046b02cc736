import type { Blueprint } from '../../blueprint';
import { bipedClips, bipedSkeleton } from '../../motion/biped';
import { kilt, torso } from './body';
import { head } from './head';
import { AT, limbs } from './limbs';
import { maul } from './maul';

/** The statue of a king, with a furnace behind its mask and ribs. */
export function colossus(): Blueprint {
  return {
    parts: [...head(), ...torso(), ...kilt(), ...limbs(), ...maul()],
    skeleton: bipedSkeleton(AT),
    clips: bipedClips({
      height: 2.4,
      stride: 1,
      sway: 2.5,
      heft: 0.22,
      brace: { rightHand: { y: 0.25, pitch: -8 }, leftHand: { x: 0.45, y: 0.55, z: 0.3, yaw: 55, pitch: -40 } },
      windUp: {
        chest: { yaw: 22, pitch: -8 },
        head: { yaw: -18, pitch: 12 },
        cape: { pitch: 8 },
        rightHand: { y: 0.55, z: 0.2, pitch: -92 },
        leftHand: { y: 0.3, z: 0.3, pitch: -30 },
      },
      blow: {
        hips: { y: -0.2 },
        chest: { yaw: -26, pitch: 26 },
        head: { yaw: 22, pitch: -6 },
        cape: { pitch: -14 },
        rightHand: { x: -0.3, y: 0.2, z: 0.08, pitch: -48, yaw: 8 },
        leftHand: { z: -0.3, y: 0.1 },
        rightFoot: { z: 0.3 },
        leftFoot: { z: -0.3 },
      },
      asleep: {
        hips: { y: -0.62, z: -0.1 },
        skirt: { squash: 0.1 },
        chest: { pitch: 20 },
        head: { pitch: 32 },
        cape: { pitch: -8, squash: 0.24 },
        rightHand: { y: 0.3, z: -0.15, pitch: -50 },
        leftHand: { x: 0.3, y: 0.1, z: 0.1, yaw: 40 },
        rightFoot: { z: -0.6, y: 0.22, pitch: 70 },
        leftFoot: { z: 0.35 },
      },
      fallen: {
        hips: { y: -0.68, z: -0.1 },
        skirt: { squash: 0.1 },
        chest: { pitch: 44, roll: -5 },
        head: { pitch: 30, roll: 14 },
        cape: { pitch: -12, squash: 0.2 },
        rightHand: { y: 0.3, z: 0.1, pitch: -105 },
        leftHand: { y: 0.1, z: 0.2, pitch: -20 },
        rightFoot: { z: -0.6, y: 0.22, pitch: 70 },
        leftFoot: { z: -0.6, y: 0.22, pitch: 70 },
      },
    }),
  };
}
