import type { Blueprint } from '../../blueprint';
import { cos, pulse, ramp, series, sin } from '../../geometry/scalar';
import { add } from '../../geometry/vector';
import { creatureClips, sway } from '../../motion/clips';
import { pairedLegs } from '../../motion/legs';
import { keyed, layered, type Motion, mirrored, numbered, type Pose, partly, together } from '../../motion/pose';
import { pairedJoints, rooted } from '../../motion/skeleton';
import { LEGS, MAW, SHOULDER } from './anatomy';
import { hull, turret } from './tower';
import { cannon, limbs } from './works';

const gape = (degrees: number): Pose => numbered('jaw', 4, () => ({ curl: -degrees }));

const simmer: Motion = (t) =>
  mirrored({
    body: { y: -0.018 * pulse(2 * t) },
    head: { yaw: 12 * sway(t) * pulse(t) },
    rightRam: { z: 0.03 * sway(t) },
    ...gape(10 * pulse(t)),
  });

/** Its legs move in diagonal pairs. */
const march: Motion = (t) => {
  const foot = (from: number, to: number) => {
    const swung = ramp(from, to, t);
    return { z: 0.4 * (swung - ramp(0, 1, t)), y: 0.16 * sin(180 * swung) };
  };
  return {
    body: { roll: 4 * sin(360 * t), pitch: 3 * sin(180 * t), y: 0.03 * pulse(2 * t) },
    rightForeFoot: foot(0, 0.55),
    leftHindFoot: foot(0, 0.55),
    leftForeFoot: foot(0.45, 1),
    rightHindFoot: foot(0.45, 1),
  };
};

const RAMMING = mirrored({ body: { z: 0.16, pitch: 9 }, rightRam: { z: 0.3, pitch: 14, yaw: -12 }, ...gape(25) });
const BRACED = mirrored({
  body: { y: -0.05, z: -0.06 },
  head: { y: -0.06 },
  barrel: { z: 0.1, y: 0.05, shrink: -0.22 },
  rightRam: { z: -0.2 },
  rightForeFoot: { x: 0.07, z: 0.06 },
  rightHindFoot: { x: 0.07, z: -0.06 },
  ...gape(95),
});
const RECOIL = together(BRACED, { body: { z: -0.14, pitch: -9 }, barrel: { z: -0.24 }, head: { y: 0.12 } });
const tremble: Motion = (t) => ({ body: { roll: 0.7 * sin(1800 * t) }, ...gape(7 * pulse(4 * t)) });

/** A siege tower that walks, with a bombard for a belly and a ram on each shoulder. */
export function warden(): Blueprint {
  const legs = pairedLegs(LEGS);
  const jaws = series(4, (i) => {
    const [x, y] = [cos(45 + 90 * i), sin(45 + 90 * i)];
    return [`jaw${i}`, { pivot: add(MAW, [-0.25 * y, 0.25 * x, 0.01]), parent: 'barrel', hinge: [x, y, 0] }];
  });
  return {
    parts: [...hull(), ...turret(), ...cannon(), ...limbs()],
    skeleton: rooted(
      {
        body: { pivot: [0, 0.6, 0], parent: 'root' },
        head: { pivot: [0, 1.36, 0], parent: 'body' },
        eyes: { pivot: [0, 1.5, 0.2], parent: 'head' },
        barrel: { pivot: MAW, parent: 'body' },
        ...Object.fromEntries(jaws),
        ...pairedJoints({ rightRam: { pivot: SHOULDER, parent: 'body' } }),
        ...legs.joints,
      },
      legs.limbs,
    ),
    clips: {
      ...creatureClips({
        idle: simmer,
        step: march,
        asleep: mirrored({
          body: { y: -0.26 },
          head: { y: -0.2 },
          barrel: { z: -0.15 },
          rightRam: { pitch: 25 },
          ...gape(-25),
        }),
        breath: { head: { y: 0.02 } },
        windUp: mirrored({ body: { z: -0.1, pitch: -8 }, rightRam: { z: -0.3 } }),
        blow: RAMMING,
        reel: mirrored({
          body: { z: -0.08, pitch: -7 },
          head: { y: 0.04, yaw: 20 },
          rightRam: { pitch: -12 },
          ...gape(30),
        }),
        fallen: mirrored({
          root: { squash: 0.25 },
          body: { y: -0.3, z: 0.3, pitch: -74, roll: 8 },
          head: { y: -0.15, yaw: 40, roll: 20 },
          barrel: { z: -0.26 },
          rightRam: { pitch: 70, z: -0.2 },
          rightForeFoot: { x: 0.12, z: 0.2 },
          rightHindFoot: { x: 0.12, z: 0.3 },
          ...gape(60),
        }),
      }),
      smash: layered(march, keyed([0, {}], [0.25, RAMMING], [0.6, partly(RAMMING, 0.8)], [1, {}])),
      charge: keyed(
        [0, {}],
        [0.3, { body: { y: 0.06, pitch: -6 }, ...gape(-15) }],
        [0.75, partly(BRACED, 1.08)],
        [1, BRACED],
      ),
      charged: layered(() => BRACED, tremble),
      fire: keyed([0, BRACED], [0.1, RECOIL], [0.45, partly(RECOIL, 0.7)], [1, {}]),
    },
  };
}
