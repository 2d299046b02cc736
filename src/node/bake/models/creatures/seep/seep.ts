import type { Blueprint } from '../../blueprint';
import { pulse, ramp, sin } from '../../geometry/scalar';
import { creatureClips, resting, sway } from '../../motion/clips';
import { type Motion, numbered } from '../../motion/pose';
import { rooted } from '../../motion/skeleton';
import { body, EYES, MAW } from './body';

const squint = (squash: number) => numbered('eye', EYES.length, () => ({ squash }));

const weep: Motion = (t) => ({
  body: { z: 0.012 * pulse(t), y: 0.006 * sway(t) },
  ...numbered('eye', EYES.length, (i) => ({
    yaw: 9 * sway(t, 100 * i),
    squash: 0.9 * ramp(0.09, 0, Math.abs(t - 0.1 - 0.1 * ((4 * i) % 9))),
  })),
});

/** Tar with many eyes, weeping from a wall whose face is the plane z = 0. */
export function seep(): Blueprint {
  const eyes = EYES.map(([pivot], i) => [`eye${i}`, { pivot, parent: 'eyes' }]);
  return {
    parts: body(),
    skeleton: rooted({
      stain: { pivot: [0, 0, 0], parent: 'root' },
      body: { pivot: [0, 0.5, 0], parent: 'stain' },
      eyes: { pivot: [0, 0.5, 0], parent: 'body' },
      lash: { pivot: MAW, parent: 'body' },
      ...Object.fromEntries(eyes),
    }),
    clips: resting(
      { lash: { shrink: 0.95 } },
      creatureClips({
        idle: weep,
        step: (t) => ({ body: { z: -0.05 * sin(360 * t), roll: 5 * sin(360 * t) }, ...squint(0.8 * sin(180 * t)) }),
        asleep: { stain: { squash: 0.14 }, body: { z: -0.025 }, ...squint(0.88) },
        breath: { body: { z: 0.01 } },
        windUp: { body: { z: -0.035, shrink: 0.04 }, ...squint(0.5) },
        blow: { body: { z: 0.11, shrink: -0.1 }, lash: { shrink: -1.2, roll: 20 }, ...squint(-0.2) },
        reel: { body: { z: -0.03, y: 0.02 }, ...squint(0.7) },
        fallen: { stain: { squash: 0.88, shrink: -0.05 }, body: { z: 0.12 }, ...squint(0.5) },
      }),
    ),
  };
}
