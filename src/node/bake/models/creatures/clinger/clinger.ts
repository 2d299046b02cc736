import type { Blueprint } from '../../blueprint';
import { pulse, ramp, sin } from '../../geometry/scalar';
import { creatureClips, sway } from '../../motion/clips';
import { type Motion, mirrored } from '../../motion/pose';
import { pairedJoints, rooted } from '../../motion/skeleton';
import { body, ELBOW, SHOULDER } from './body';
import { EYE_HEIGHT } from './head';

const yearn: Motion = (t) =>
  mirrored({
    body: { y: 0.025 * pulse(t), roll: 2 * sway(t) },
    head: { roll: 9 * sway(t), pitch: -4 * pulse(t) },
    lids: { squash: 0.85 * ramp(0.1, 0, Math.abs(t - 0.7)) },
    rightArm: { pitch: -12 * pulse(t) },
    rightForearm: { yaw: -14 * pulse(2 * t) },
  });

const drift: Motion = (t) =>
  mirrored({
    body: { y: 0.07 * sin(180 * t), pitch: 13 * sin(180 * t), squash: 0.07 * sin(360 * t) },
    head: { pitch: -14 * sin(180 * t) },
    rightArm: { pitch: -34 * sin(180 * t) },
  });

/** A small, sad ghost that wants to be held. Its strike is a hug. */
export function clinger(): Blueprint {
  return {
    parts: body(),
    skeleton: rooted({
      body: { pivot: [0, 0, 0], parent: 'root' },
      head: { pivot: [0, 0.48, 0.02], parent: 'body' },
      lids: { pivot: [0, EYE_HEIGHT - 0.015, 0.1], parent: 'head' },
      eyes: { pivot: [0, EYE_HEIGHT, 0.1], parent: 'lids' },
      ...pairedJoints({
        rightArm: { pivot: SHOULDER, parent: 'body' },
        rightForearm: { pivot: ELBOW, parent: 'rightArm' },
      }),
    }),
    clips: creatureClips({
      idle: yearn,
      step: drift,
      asleep: mirrored({
        body: { squash: 0.5, shrink: -0.12 },
        head: { squash: -0.6, shrink: 0.08, pitch: 14, z: 0.03, y: -0.06 },
        lids: { squash: 0.85 },
        eyes: { shrink: 0.98 },
        rightArm: { pitch: 20, yaw: -14 },
        rightForearm: { yaw: -50 },
      }),
      breath: { body: { squash: -0.03 } },
      windUp: mirrored({
        body: { squash: 0.08, pitch: -4 },
        head: { pitch: -8 },
        rightArm: { yaw: 36, roll: 30 },
        rightForearm: { yaw: 36 },
      }),
      blow: mirrored({
        root: { z: 0.18, y: 0.04 },
        body: { pitch: 10 },
        head: { roll: 20, pitch: -12 },
        lids: { squash: 0.7 },
        rightArm: { pitch: -36, yaw: -14 },
        rightForearm: { yaw: -18, pitch: 20 },
      }),
      reel: mirrored({
        root: { z: -0.05 },
        body: { squash: 0.14, pitch: -6 },
        head: { pitch: 10 },
        lids: { squash: 0.6 },
        rightArm: { pitch: -62, yaw: -8 },
        rightForearm: { pitch: -35 },
      }),
      fallen: mirrored({
        body: { squash: 0.86, shrink: -0.35 },
        head: { pitch: -30 },
        rightArm: { yaw: 35 },
        rightForearm: { yaw: 30 },
      }),
    }),
  };
}
