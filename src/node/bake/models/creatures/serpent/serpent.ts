import type { Blueprint } from '../../blueprint';
import { pulse, ramp, sin } from '../../geometry/scalar';
import { add } from '../../geometry/vector';
import { creatureClips, sway } from '../../motion/clips';
import type { Motion } from '../../motion/pose';
import { rooted } from '../../motion/skeleton';
import { body, SKULL } from './body';

const taste: Motion = (t) => ({
  body: { roll: 3 * sway(t) },
  head: { roll: -4 * sway(t), yaw: 7 * sway(t) },
  jaw: { pitch: -9 * pulse(t) },
  frill: { shrink: -0.07 * pulse(t) },
  tongue: { shrink: 0.5 * pulse(2 * t), pitch: 7 * sin(1800 * t) * ramp(0, 0.1, t) * ramp(1, 0.9, t) },
});

const slither: Motion = (t) => ({
  body: { roll: 9 * sin(360 * t), pitch: 8 * sin(180 * t) },
  head: { roll: -9 * sin(360 * t), pitch: -8 * sin(180 * t) },
  frill: { shrink: 0.25 * sin(180 * t) },
});

/** The head and neck of a horned viper. The neck's open end stays put, to meet the first coil. */
export function serpent(): Blueprint {
  const onHead = { pivot: add(SKULL, [0, -0.03, 0.03]), parent: 'head' };
  return {
    parts: body(),
    skeleton: rooted({
      body: { pivot: [0, 0.2, -0.04], parent: 'root' },
      neck: { pivot: [0, 0.34, 0.08], parent: 'body' },
      head: { pivot: SKULL, parent: 'neck' },
      jaw: onHead,
      tongue: onHead,
      frill: onHead,
      eyes: onHead,
    }),
    clips: creatureClips({
      idle: taste,
      step: slither,
      asleep: {
        body: { y: -0.02 },
        neck: { y: -0.12, shrink: 0.05 },
        head: { pitch: 32, yaw: 24 },
        jaw: { pitch: -20 },
        tongue: { shrink: 0.7 },
        frill: { shrink: 0.5 },
        eyes: { shrink: 0.2 },
      },
      breath: { body: { shrink: -0.02 } },
      windUp: {
        body: { pitch: -10 },
        neck: { pitch: -14 },
        head: { pitch: 8 },
        jaw: { pitch: 14 },
        frill: { shrink: -0.3 },
      },
      blow: {
        body: { pitch: 10, z: 0.05 },
        neck: { pitch: 24, z: 0.05, y: 0.08 },
        head: { pitch: -56, y: 0.03 },
        jaw: { pitch: 42 },
        tongue: { pitch: 25 },
        frill: { shrink: -0.35 },
      },
      reel: { neck: { pitch: -16 }, head: { pitch: -14, yaw: 14 }, jaw: { pitch: 18 }, frill: { shrink: 0.2 } },
      fallen: {
        root: { squash: 0.55 },
        body: { pitch: 22 },
        neck: { pitch: 40, roll: 25, y: -0.03 },
        head: { pitch: -55, roll: 20 },
        jaw: { pitch: -8 },
        frill: { shrink: 0.4 },
      },
    }),
  };
}
