import type { Blueprint } from '../../blueprint';
import { pulse, sin } from '../../geometry/scalar';
import { creatureClips, sway } from '../../motion/clips';
import { type Motion, mirrored } from '../../motion/pose';
import { pairedJoints, rooted } from '../../motion/skeleton';
import { CORTEX, cortex } from './cortex';
import { FACE, FEELER, stalk } from './stalk';

const throb: Motion = (t) =>
  mirrored({
    body: { roll: 1.5 * sway(t) },
    rightLobe: { shrink: -0.07 * pulse(2 * t) },
    rightLight: { shrink: -0.03 * pulse(2 * t) },
    rightFeeler: { pitch: -12 * pulse(t), roll: 6 * sway(t) },
  });

/** It goes nowhere: its step is the giving of an order. */
const command: Motion = (t) =>
  mirrored({
    rightLobe: { shrink: -0.12 * sin(180 * t) },
    rightLight: { shrink: -0.07 * sin(180 * t) },
    rightFeeler: { roll: 45 * sin(180 * t) },
  });

/** A great brain that has taken root. */
export function brain(): Blueprint {
  return {
    parts: [...cortex(), ...stalk()],
    skeleton: rooted({
      body: { pivot: [0, 0.04, 0], parent: 'root' },
      eyes: { pivot: FACE, parent: 'body' },
      ...pairedJoints({
        rightLobe: { pivot: [0, 0.53, 0], parent: 'body' },
        rightLight: { pivot: [0.08, CORTEX[1], 0], parent: 'rightLobe' },
        rightFeeler: { pivot: FEELER, parent: 'body' },
      }),
    }),
    clips: creatureClips({
      idle: throb,
      step: command,
      asleep: mirrored({
        body: { squash: 0.42, pitch: 10 },
        eyes: { shrink: 0.6 },
        rightLobe: { squash: -0.4, shrink: 0.06, pitch: 6 },
        rightLight: { shrink: 0.5 },
        rightFeeler: { roll: -18, pitch: 18 },
      }),
      breath: mirrored({ rightLobe: { shrink: -0.025 } }),
      windUp: mirrored({ body: { pitch: -12 }, rightLobe: { shrink: -0.1 }, rightFeeler: { roll: 70 } }),
      blow: mirrored({
        body: { pitch: 24 },
        rightLobe: { pitch: -12 },
        rightLight: { shrink: -0.08 },
        rightFeeler: { pitch: -85, yaw: -25, shrink: -0.3 },
      }),
      reel: mirrored({
        body: { pitch: -12, squash: 0.06 },
        rightLobe: { roll: -9, squash: 0.12 },
        rightLight: { shrink: -0.05 },
        rightFeeler: { roll: 55 },
      }),
      fallen: mirrored({
        body: { squash: 0.76, roll: 5 },
        rightLobe: { x: 0.06, squash: -1, roll: -16 },
        rightLight: { shrink: 0.5 },
        rightFeeler: { roll: 20 },
      }),
    }),
  };
}
