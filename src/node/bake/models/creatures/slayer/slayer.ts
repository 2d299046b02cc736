import type { Blueprint } from '../../blueprint';
import { bipedClips, bipedSkeleton } from '../../motion/biped';
import { AT } from './anatomy';
import { body } from './body';
import { head } from './head';
import { hook } from './hook';

/** A gaunt executioner in a collar of knives, whose hook hangs over the cell ahead. */
export function slayer(): Blueprint {
  return {
    parts: [...body(), ...head(), ...hook()],
    skeleton: bipedSkeleton(AT),
    clips: bipedClips({
      height: 0.9,
      stride: 0.1,
      sway: 1,
      heft: 0,
      brace: { rightHand: { pitch: -24, z: -0.12 } },
      windUp: {
        chest: { yaw: 28, pitch: -6 },
        head: { yaw: -26 },
        cape: { pitch: 8 },
        rightHand: { y: 0.08, z: -0.06, pitch: -12, yaw: 8 },
        leftHand: { y: 0.12, z: 0.06 },
      },
      blow: {
        hips: { y: -0.03 },
        skirt: { y: 0.03 },
        chest: { yaw: -24, pitch: 14 },
        head: { yaw: 22, pitch: -12, roll: 12 },
        cape: { pitch: 6, roll: -10 },
        rightHand: { x: -0.03, y: 0.06, z: -0.12, pitch: -8, yaw: 4, roll: 35 },
        leftHand: { x: -0.08, y: 0.08, z: -0.14, yaw: -70 },
      },
      asleep: {
        hips: { y: -0.2 },
        skirt: { squash: 0.4, shrink: -0.03 },
        chest: { pitch: 14 },
        head: { pitch: 34 },
        cape: { pitch: -10, squash: 0.26 },
        rightHand: { x: -0.05, z: -0.1, y: -0.03, pitch: -2, yaw: -28, roll: -55 },
        leftHand: { x: 0.13, y: 0.1, z: -0.04, pitch: -60, yaw: 40 },
      },
      fallen: {
        hips: { y: -0.46, z: -0.08 },
        skirt: { squash: 0.88, shrink: -0.2 },
        chest: { pitch: 76, roll: 8 },
        head: { pitch: -20, roll: 50, y: 0.04 },
        cape: { pitch: -2, squash: 0.4 },
        rightHand: { y: 0.1, z: -0.1, pitch: -74, roll: -70 },
        leftHand: { x: -0.06, y: 0.2, z: -0.1, pitch: -70 },
      },
    }),
  };
}
