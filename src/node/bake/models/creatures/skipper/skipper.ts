import type { Blueprint } from '../../blueprint';
import { pulse, sin } from '../../geometry/scalar';
import { creatureClips, sway } from '../../motion/clips';
import { pairedLegs } from '../../motion/legs';
import { type Motion, mirrored } from '../../motion/pose';
import { pairedJoints, rooted } from '../../motion/skeleton';
import { body, LEGS, NECK, SHOULDER, WAIST } from './body';

const bob: Motion = (t) =>
  mirrored({
    body: { y: 0.018 * sway(t), roll: 2 * sway(t, 90) },
    head: { yaw: 12 * sway(t) * pulse(t) },
    tail: { pitch: 6 * pulse(2 * t) },
    rightClaw: { pitch: -10 * pulse(3 * t) },
    rightMidFoot: { shrink: 0.3 * pulse(2 * t) },
    rightHindFoot: { shrink: 0.3 * pulse(t) },
  });

/** One stroke of the middle legs, then a glide. */
const row: Motion = (t) =>
  mirrored({
    body: { y: -0.06 * sin(180 * t), pitch: 8 * sin(180 * t) },
    tail: { pitch: -18 * sin(180 * t) },
    rightMidFoot: { z: -0.42 * sin(180 * t ** 0.7), shrink: -0.4 * pulse(t) },
    rightHindFoot: { x: -0.16 * sin(180 * t), z: -0.04 * sin(180 * t) },
  });

/** A water strider slung between its knees. The water is at y = 0. */
export function skipper(): Blueprint {
  const { joints, limbs } = pairedLegs(LEGS);
  return {
    parts: body(),
    skeleton: rooted(
      {
        body: { pivot: [0, 0.41, 0], parent: 'root' },
        tail: { pivot: WAIST, parent: 'body' },
        head: { pivot: NECK, parent: 'body' },
        eyes: { pivot: [0, 0.47, 0.21], parent: 'head' },
        ...pairedJoints({ rightClaw: { pivot: SHOULDER, parent: 'body' } }),
        ...joints,
      },
      limbs,
    ),
    clips: creatureClips({
      idle: bob,
      step: row,
      asleep: mirrored({
        body: { y: -0.26 },
        head: { pitch: 12 },
        eyes: { shrink: 0.5 },
        tail: { pitch: -18 },
        rightClaw: { pitch: -10, yaw: -25 },
      }),
      breath: { body: { y: 0.012 } },
      windUp: mirrored({ body: { z: -0.1, y: 0.1, pitch: -24 }, rightClaw: { yaw: 40, pitch: -40 } }),
      blow: mirrored({
        root: { z: 0.14 },
        body: { z: 0.16, y: 0.1 },
        head: { pitch: -38 },
        tail: { pitch: 24 },
        rightClaw: { pitch: -45, yaw: 12 },
      }),
      reel: mirrored({ body: { z: -0.08, y: 0.04, pitch: -16 }, head: { pitch: -18 }, rightClaw: { yaw: 35 } }),
      fallen: mirrored({
        root: { squash: 0.6 },
        body: { y: -0.33, roll: 8 },
        tail: { pitch: -16 },
        head: { yaw: 30, pitch: -20 },
        rightMidFoot: { shrink: 0.9, z: -0.1 },
        rightHindFoot: { shrink: 0.9 },
      }),
    }),
  };
}
