import type { Blueprint } from '../../blueprint';
import { dice } from '../../geometry/noise';
import { bipedClips, bipedSkeleton } from '../../motion/biped';
import { AT, limbs, trunk } from './body';
import { head } from './head';

/** A hunched golem of cracked boulders that walks with its knuckles near the floor. */
export function hulk(): Blueprint {
  const roll = dice(21);
  return {
    parts: [...head(dice(5)), ...trunk(roll), ...limbs('right', 1, roll), ...limbs('left', -1, roll)],
    skeleton: bipedSkeleton(AT),
    clips: bipedClips({
      height: 1.8,
      stride: 0.95,
      sway: 5,
      heft: 0.24,
      brace: {
        rightHand: { x: -0.15, y: 0.36, z: 0.1, pitch: -50 },
        leftHand: { x: 0.15, y: 0.42, z: 0.05, pitch: -55 },
      },
      windUp: {
        hips: { z: -0.06 },
        chest: { pitch: -14 },
        head: { pitch: 4 },
        rightHand: { x: -0.2, y: 1.05, z: 0.35, pitch: -125 },
        leftHand: { x: 0.2, y: 1.05, z: 0.35, pitch: -125 },
      },
      blow: {
        hips: { z: 0.08, y: -0.1 },
        chest: { pitch: 30 },
        head: { pitch: -26 },
        rightHand: { x: -0.36, y: 0.5, z: 0.56, pitch: -70 },
        leftHand: { x: 0.36, y: 0.5, z: 0.56, pitch: -70 },
        leftFoot: { z: -0.1 },
        rightFoot: { z: 0.15 },
      },
      asleep: {
        hips: { y: -0.42, z: -0.22 },
        chest: { pitch: 30 },
        head: { pitch: 24, roll: 10 },
        rightHand: { x: -0.22, y: 0.62, z: 0.05, pitch: -100, yaw: -10, roll: -40 },
        leftHand: { x: 0.22, y: 0.62, z: 0.05, pitch: -100, yaw: 10, roll: 40 },
        rightFoot: { x: 0.15, z: 0.15, yaw: 30 },
        leftFoot: { x: -0.15, z: 0.15, yaw: -30 },
      },
      fallen: {
        hips: { y: -0.44, z: -0.2 },
        chest: { pitch: 58, roll: 6 },
        head: { pitch: -20, roll: 28, y: 0.05 },
        rightHand: { y: 0.85, z: 0, pitch: -130 },
        leftHand: { y: 0.95, z: -0.1, pitch: -130 },
        rightFoot: { x: 0.2, z: -0.3, yaw: 40 },
        leftFoot: { x: -0.2, z: -0.3, yaw: -40 },
      },
    }),
  };
}
