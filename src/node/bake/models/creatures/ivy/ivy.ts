import type { Blueprint } from '../../blueprint';
import { cos, pulse, series, sin } from '../../geometry/scalar';
import { creatureClips, sway } from '../../motion/clips';
import { type Motion, numbered, type Offset } from '../../motion/pose';
import { rooted } from '../../motion/skeleton';
import { body } from './body';

const whips = (offset: Offset) => numbered('whip', 4, () => offset);

const beat: Motion = (t) => ({
  body: { shrink: -0.04 * pulse(2 * t) ** 3, roll: 1.5 * sway(t) },
  ...numbered('whip', 4, (i) => ({ curl: 4 * sway(t, 110 * i), yaw: 6 * sway(t, 70 * i) })),
});

const heave: Motion = (t) => ({
  body: { squash: 0.24 * sin(180 * t), shrink: -0.18 * sin(180 * t) },
  ...whips({ curl: 30 * sin(360 * t) }),
});

/** The root of the ivy: a beating heart in a cage of briars. */
export function ivy(): Blueprint {
  const crown = series(4, (i) => [
    `whip${i}`,
    { pivot: [0, 0.7, 0], parent: 'body', hinge: [cos(45 + 90 * i), 0, -sin(45 + 90 * i)] },
  ]);
  return {
    parts: body(),
    skeleton: rooted({
      body: { pivot: [0, 0.06, 0], parent: 'root' },
      eyes: { pivot: [0, 0.47, 0.1], parent: 'body' },
      ...Object.fromEntries(crown),
    }),
    clips: creatureClips({
      idle: beat,
      step: heave,
      asleep: { body: { squash: 0.14, pitch: 8 }, eyes: { shrink: 0.3 }, ...whips({ curl: 38 }) },
      breath: { body: { shrink: -0.02 } },
      windUp: { body: { pitch: -14 }, ...whips({ pitch: -25 }) },
      blow: { body: { pitch: 20 }, ...whips({ pitch: 25, curl: -28, shrink: -0.2 }) },
      reel: { body: { pitch: -12, squash: 0.08 }, ...whips({ curl: -22 }) },
      fallen: { root: { squash: 0.6 }, body: { squash: 0.35, roll: 28 }, ...whips({ curl: 45 }) },
    }),
  };
}
