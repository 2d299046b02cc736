import type { Blueprint } from '../../blueprint';
import { pulse, sin } from '../../geometry/scalar';
import { creatureClips, sway } from '../../motion/clips';
import { pairedLegs, patter } from '../../motion/legs';
import { type Motion, mirrored } from '../../motion/pose';
import { pairedJoints } from '../../motion/skeleton';
import { FEELER, JAW, LEGS, NECK, WING } from './anatomy';
import { body } from './body';

const idle: Motion = (t) =>
  mirrored({
    body: { pitch: 2 * pulse(t), y: -0.008 * pulse(t) },
    head: { yaw: 9 * sway(t), roll: 4 * sway(t, 0, 2) },
    rightFeeler: { pitch: 8 * sway(t, 0, 2), roll: 9 * pulse(t) },
    leftFeeler: { pitch: -8 * sway(t), roll: -9 * pulse(3 * t) },
    rightJaw: { roll: 22 * pulse(4 * t) },
    rightFore: { pitch: 9 * sway(t, 0, 2) },
    leftFore: { pitch: -9 * sway(t, 0, 2) },
    rightWing: { roll: 5 * pulse(2 * t) },
  });

const scuttle: Motion = (t) =>
  mirrored({
    body: { pitch: 18 * sin(180 * t), yaw: 7 * sin(720 * t), y: -0.02 * sin(180 * t) },
    head: { pitch: -14 * sin(180 * t) },
    rightFeeler: { pitch: -26 * sin(180 * t) },
    rightFore: { pitch: 26 * sin(720 * t) },
    leftFore: { pitch: -26 * sin(720 * t) },
    rightMidFoot: patter(t, 0, 0.09),
    leftHindFoot: patter(t, 0, 0.09),
    leftMidFoot: patter(t, 180, 0.09),
    rightHindFoot: patter(t, 180, 0.09),
  });

/** A giant cockroach, reared up on four of its legs. */
export function roach(): Blueprint {
  const { Fore, Mid, Hind } = LEGS;
  const { joints, limbs } = pairedLegs({ Mid, Hind });
  return {
    parts: body(),
    skeleton: {
      joints: {
        root: { pivot: [0, 0.2, 0] },
        body: { pivot: [0, 0.16, -0.18], parent: 'root' },
        head: { pivot: NECK, parent: 'body' },
        eyes: { pivot: [0, 0.5, 0.2], parent: 'head' },
        ...pairedJoints({
          rightFeeler: { pivot: FEELER, parent: 'head' },
          rightJaw: { pivot: JAW, parent: 'head' },
          rightWing: { pivot: WING, parent: 'body' },
          rightFore: { pivot: Fore[0], parent: 'body' },
        }),
        ...joints,
      },
      limbs,
    },
    clips: creatureClips({
      idle,
      step: scuttle,
      asleep: mirrored({
        body: { pitch: 42, y: -0.06, z: -0.04 },
        head: { pitch: 10 },
        eyes: { shrink: 0.5 },
        rightFeeler: { pitch: -135, roll: 8 },
        rightFore: { yaw: 25, pitch: -20, shrink: 0.25 },
        rightMidFoot: { x: -0.07, z: -0.05 },
        rightHindFoot: { x: -0.12, z: 0.03 },
      }),
      breath: mirrored({ body: { y: 0.01 }, rightWing: { roll: 3 } }),
      windUp: mirrored({
        body: { pitch: -18, y: 0.03 },
        head: { pitch: 10 },
        rightWing: { roll: 48, pitch: 14 },
        rightFore: { roll: 28, yaw: 22 },
        rightJaw: { roll: 45 },
        rightFeeler: { pitch: -18 },
      }),
      blow: mirrored({
        root: { z: 0.17 },
        body: { pitch: 10, z: 0.07, y: 0.04 },
        head: { pitch: -22 },
        rightWing: { roll: 60, pitch: 18 },
        rightFore: { yaw: -24, pitch: 14 },
        rightJaw: { roll: -10 },
        rightFeeler: { pitch: -20 },
        rightHindFoot: { z: -0.08 },
      }),
      reel: mirrored({
        body: { pitch: -17, z: -0.03 },
        head: { pitch: -16 },
        rightWing: { roll: 24, pitch: 14 },
        rightFore: { roll: 30 },
        rightJaw: { roll: 35 },
        rightFeeler: { pitch: 34 },
      }),
      fallen: mirrored({
        root: { roll: 172, y: -0.1 },
        body: { pitch: 46, y: 0.02 },
        rightFeeler: { pitch: 40, roll: -30 },
        rightWing: { roll: 14 },
        rightFore: { yaw: -30 },
        rightMidFoot: { x: -0.26, y: -0.06, z: -0.15 },
        rightHindFoot: { x: -0.28, y: -0.06, z: 0.12 },
      }),
    }),
  };
}
