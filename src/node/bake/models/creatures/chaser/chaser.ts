import type { Blueprint } from '../../blueprint';
import { bipedClips, bipedSkeleton } from '../../motion/biped';
import { skirts, torso } from './body';
import { helm } from './helm';
import { AT, limbs } from './limbs';
import { halberd, shield } from './weapons';

/** A horned sentinel in a crimson robe, with a halberd and a shield. */
export function chaser(): Blueprint {
  return {
    parts: [...helm(), ...torso(), ...skirts(), ...limbs(), ...halberd(), ...shield()],
    skeleton: bipedSkeleton(AT),
    clips: bipedClips({
      height: 0.9,
      stride: 0.12,
      sway: 2.5,
      heft: 0.02,
      brace: { rightHand: { pitch: -12 }, leftHand: { x: 0.09, y: 0.08, z: 0.04, yaw: 24, pitch: -10 } },
      windUp: {
        root: { z: -0.04 },
        chest: { yaw: 26, pitch: -6 },
        head: { yaw: -22 },
        cape: { pitch: 7 },
        rightHand: { y: 0.06, z: -0.04, pitch: -26, roll: -20 },
        leftHand: { y: 0.08, z: 0.08 },
      },
      blow: {
        root: { z: 0.05 },
        hips: { y: -0.025 },
        skirt: { pitch: 5, y: 0.025 },
        chest: { yaw: -24, pitch: 15 },
        head: { yaw: 22, pitch: -12 },
        cape: { pitch: -3 },
        rightHand: { x: -0.02, y: 0.06, z: 0.12, pitch: 46, yaw: 14, roll: 26 },
        leftHand: { z: -0.05, pitch: -12 },
        rightFoot: { z: 0.03 },
        leftFoot: { z: -0.05 },
      },
      asleep: {
        hips: { y: -0.2, z: -0.03 },
        skirt: { squash: 0.46, shrink: -0.1 },
        chest: { pitch: 26, roll: -4 },
        head: { pitch: 34, roll: -12 },
        cape: { pitch: -12, squash: 0.26 },
        rightHand: { y: 0.13, z: -0.02, pitch: -50, roll: 10 },
        leftHand: { x: 0.08, y: 0.02, yaw: 26, pitch: -36 },
      },
      fallen: {
        hips: { y: -0.35, z: -0.06 },
        skirt: { squash: 0.78, shrink: -0.25 },
        chest: { pitch: 62, roll: 10 },
        head: { pitch: 15, roll: 40, y: 0.03, z: 0.07 },
        cape: { pitch: -14, squash: 0.3 },
        rightHand: { pitch: 26, y: 0.1, z: -0.06 },
        leftHand: { x: -0.04, y: 0.1, z: -0.03, pitch: 20, yaw: -130 },
      },
    }),
  };
}
