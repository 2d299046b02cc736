import type { Blueprint } from '../../blueprint';
import { cos, pulse, sin } from '../../geometry/scalar';
import { creatureClips, sway } from '../../motion/clips';
import { type Motion, numbered, type Offset, type Pose } from '../../motion/pose';
import { rooted } from '../../motion/skeleton';
import { ARMS, BEAK, body, EYE } from './body';

const arms = (offset: Offset) => numbered('arm', ARMS.length, () => offset);
const gape = (pitch: number): Pose => ({ upperBeak: { pitch: -pitch }, lowerBeak: { pitch } });

const wallow: Motion = (t) => ({
  body: { y: -0.02 * pulse(t), roll: 1.5 * sway(t) },
  mantle: { shrink: -0.04 * pulse(t) },
  peak: { roll: 3 * sway(t, 60) },
  ...gape(9 * pulse(2 * t)),
  ...numbered('arm', ARMS.length, (i) => ({ curl: -7 * Math.abs(sway(t, 60 * i)), yaw: 4 * sway(t, 110 * i) })),
});

const heave: Motion = (t) => ({
  body: { y: -0.12 * sin(180 * t) },
  mantle: { shrink: -0.1 * sin(360 * t), pitch: -7 * sin(180 * t) },
  ...arms({ curl: -26 * sin(180 * t) }),
});

/** A great squid, half out of the water at y = 0. */
export function kraken(): Blueprint {
  const shoulders = ARMS.map((yaw, i) => [
    `arm${i}`,
    { pivot: [0.42 * sin(yaw), 0.14, 0.42 * cos(yaw)], parent: 'body', hinge: [cos(yaw), 0, -sin(yaw)] },
  ]);
  return {
    parts: body(),
    skeleton: rooted({
      body: { pivot: [0, 0.1, 0], parent: 'root' },
      mantle: { pivot: [0, 0.8, -0.12], parent: 'body' },
      peak: { pivot: [0, 1.15, -0.25], parent: 'mantle' },
      eyes: { pivot: [0, EYE[1], EYE[2]], parent: 'body' },
      upperBeak: { pivot: BEAK, parent: 'body' },
      lowerBeak: { pivot: BEAK, parent: 'body' },
      ...Object.fromEntries(shoulders),
    }),
    clips: creatureClips({
      idle: wallow,
      step: heave,
      asleep: { body: { y: -0.3 }, eyes: { squash: 0.85 }, mantle: { pitch: -6 }, ...arms({ curl: -20 }) },
      breath: { mantle: { shrink: -0.03 } },
      windUp: { body: { pitch: -9, y: 0.03 }, ...gape(35), ...arms({ curl: -35 }) },
      blow: { body: { z: 0.3, pitch: 4, y: 0.06 }, mantle: { pitch: -8 }, ...gape(38), ...arms({ curl: 12 }) },
      reel: {
        body: { pitch: -8, y: -0.08 },
        eyes: { squash: 0.6 },
        mantle: { shrink: 0.06 },
        ...gape(25),
        ...arms({ curl: -30 }),
      },
      fallen: {
        root: { squash: 0.62 },
        body: { y: -0.25, roll: 16 },
        mantle: { roll: 14 },
        peak: { roll: 18 },
        ...gape(30),
        ...arms({ curl: 15 }),
      },
    }),
  };
}
