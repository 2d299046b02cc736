import type { Blueprint } from '../../blueprint';
import { pulse, ramp, sin } from '../../geometry/scalar';
import { creatureClips } from '../../motion/clips';
import { legged, patter } from '../../motion/legs';
import { layered, type Motion, mirrored } from '../../motion/pose';
import { pairedJoints, rooted } from '../../motion/skeleton';
import { ELBOW, HEART, LEGS, LENS, SHOULDER } from './anatomy';
import { body } from './body';

const works: Motion = (t) => ({ wheel: { roll: -360 * t }, key: { roll: 360 * t }, halo: { roll: 14 * sin(360 * t) } });

/** It looks about in jerks. */
const scan: Motion = (t) =>
  mirrored({
    body: { y: -0.012 * pulse(2 * t) },
    head: { yaw: 16 * (ramp(0.15, 0.22, t) - 2 * ramp(0.45, 0.55, t) + ramp(0.78, 0.85, t)) },
    rightBlade: { pitch: 7 * pulse(2 * t) },
  });

const skitter: Motion = (t) =>
  mirrored({
    body: { y: 0.04 * sin(180 * t), pitch: 12 * sin(180 * t), roll: 5 * sin(720 * t) },
    head: { pitch: -12 * sin(180 * t) },
    rightArm: { yaw: 26 * sin(180 * t) },
    rightFoot: patter(t, 0, 0.09),
    leftFoot: patter(t, 120, 0.09),
    rearFoot: patter(t, 240, 0.09),
  });

/** A clockwork tripod with one lens and two sickles. */
export function construct(): Blueprint {
  const { joints, limbs } = legged(LEGS);
  return {
    parts: body(),
    skeleton: rooted(
      {
        body: { pivot: [0, 0.35, 0], parent: 'root' },
        wheel: { pivot: HEART, parent: 'body' },
        key: { pivot: HEART, parent: 'body' },
        head: { pivot: [0, 0.67, 0], parent: 'body' },
        halo: { pivot: LENS, parent: 'head' },
        eyes: { pivot: LENS, parent: 'head' },
        ...pairedJoints({
          rightArm: { pivot: SHOULDER, parent: 'body' },
          rightBlade: { pivot: ELBOW, parent: 'rightArm' },
        }),
        ...joints,
      },
      limbs,
    ),
    clips: creatureClips({
      idle: layered(works, scan),
      step: layered(works, skitter),
      asleep: mirrored({
        body: { y: -0.255, pitch: 10 },
        head: { pitch: 42, y: -0.02 },
        eyes: { shrink: 0.5 },
        rightArm: { roll: -30, yaw: -25 },
        rightBlade: { pitch: 105, yaw: -35 },
      }),
      breath: { key: { roll: 12 }, head: { pitch: 2 } },
      windUp: mirrored({
        body: { pitch: -12, y: 0.05, z: -0.05 },
        head: { pitch: 14 },
        rightArm: { roll: 38, yaw: 18 },
        rightBlade: { pitch: -30 },
      }),
      blow: mirrored({
        root: { z: 0.1 },
        body: { pitch: 20, z: 0.08 },
        head: { pitch: -18 },
        rightArm: { yaw: -58 },
        rightBlade: { pitch: 30, yaw: 30, roll: -15 },
      }),
      reel: mirrored({
        body: { pitch: -18, z: -0.06, y: -0.03 },
        head: { pitch: -22, y: 0.03 },
        rightArm: { roll: 28 },
        rightBlade: { roll: -35 },
      }),
      fallen: {
        body: { y: -0.22, z: -0.1, pitch: 68, roll: 14 },
        head: { y: 0.03, z: 0.02, x: 0.1, pitch: -50, roll: -50 },
        halo: { z: -0.06, pitch: -50 },
        rightArm: { yaw: -25 },
        leftArm: { yaw: 15 },
        rightBlade: { pitch: -25, yaw: 40 },
        leftBlade: { pitch: -30, yaw: -50 },
        rightFoot: { x: 0.1, z: -0.3 },
        leftFoot: { x: -0.1, z: -0.25 },
        rearFoot: { z: -0.15 },
      },
    }),
  };
}
