import type { Blueprint } from '../../blueprint';
import { cos, pulse, series, sin } from '../../geometry/scalar';
import { creatureClips } from '../../motion/clips';
import { type Motion, numbered, type Offset } from '../../motion/pose';
import { rooted } from '../../motion/skeleton';
import { body, MOUTH } from './body';

const mouths = (offset: Offset) => numbered('mouth', 4, () => offset);

const hum: Motion = (t) => ({
  body: { squash: -0.025 * pulse(t) },
  ...numbered('mouth', 4, (i) => ({ shrink: -0.05 * pulse((1 + (i % 2)) * t) })),
});

const disgorge: Motion = (t) => ({
  body: { squash: -0.14 * sin(360 * t) * sin(180 * t), shrink: -0.05 * pulse(t) },
  ...mouths({ shrink: -0.2 * sin(180 * t * t) }),
});

/** A nest of paper and wax, with a mouth on every side. */
export function hive(): Blueprint {
  const porches = series(4, (i) => [
    `mouth${i}`,
    { pivot: [MOUTH[2] * sin(90 * i), MOUTH[1], MOUTH[2] * cos(90 * i)], parent: 'eyes' },
  ]);
  return {
    parts: body(),
    skeleton: rooted({
      body: { pivot: [0, 0.1, 0], parent: 'root' },
      eyes: { pivot: [0, 0.2, 0], parent: 'root' },
      ...Object.fromEntries(porches),
    }),
    clips: creatureClips({
      idle: hum,
      step: disgorge,
      asleep: { body: { squash: 0.1 }, ...mouths({ squash: 0.15 }) },
      breath: { body: { squash: -0.02 } },
      windUp: { body: { pitch: -5, squash: -0.06 }, ...mouths({ squash: 0.1 }) },
      blow: { body: { pitch: 7, squash: 0.1 }, mouth0: { shrink: -0.4, z: 0.08 } },
      reel: { body: { pitch: -4, squash: 0.08 }, ...mouths({ squash: 0.12 }) },
      fallen: { root: { squash: 0.55 }, body: { squash: 0.5, roll: 12, shrink: -0.08 }, ...mouths({ squash: 0.4 }) },
    }),
  };
}
