import { cos, pulse, ramp, sin } from '../geometry/scalar';
import type { Vec } from '../geometry/vector';
import { dying, slumber } from './clips';
import { keyed, layered, type Motion, type Pose, partly, together } from './pose';
import { type Joint, rooted, type Skeleton } from './skeleton';

/** Rest pivots; those of limbs are on the right side. Elbows and knees must be a little bent, to show which way. */
export type Anatomy = Record<
  'pelvis' | 'waist' | 'neck' | 'eyes' | 'nape' | 'shoulder' | 'elbow' | 'wrist' | 'hip' | 'knee' | 'ankle',
  Vec
>;

/** Hands are posed within the chest and feet within the root, so feet stay planted as the body sways. */
export function bipedSkeleton(at: Anatomy): Skeleton {
  const side = (name: string, sign: number): Record<string, Joint> => {
    const joint = ([x, y, z]: Vec, parent: string): Joint => ({ pivot: [x * sign, y, z], parent });
    return {
      [`${name}Arm`]: joint(at.shoulder, 'chest'),
      [`${name}Forearm`]: joint(at.elbow, 'chest'),
      [`${name}Hand`]: joint(at.wrist, 'chest'),
      [`${name}Thigh`]: joint(at.hip, 'hips'),
      [`${name}Shin`]: joint(at.knee, 'hips'),
      [`${name}Foot`]: joint(at.ankle, 'root'),
    };
  };
  return rooted(
    {
      hips: { pivot: at.pelvis, parent: 'root' },
      skirt: { pivot: at.waist, parent: 'hips' },
      chest: { pivot: at.waist, parent: 'hips' },
      cape: { pivot: at.nape, parent: 'chest' },
      head: { pivot: at.neck, parent: 'chest' },
      eyes: { pivot: at.eyes, parent: 'head' },
      ...side('right', 1),
      ...side('left', -1),
    },
    ['right', 'left'].flatMap(
      (name): NonNullable<Skeleton['limbs']> => [
        [`${name}Arm`, `${name}Forearm`, `${name}Hand`],
        [`${name}Thigh`, `${name}Shin`, `${name}Foot`],
      ],
    ),
  );
}

/** What sets one biped's movement apart from another's. */
interface Manner {
  height: number;
  /** 1 keeps a planted foot still as the body crosses a cell; short legs need less. */
  stride: number;
  /** Degrees that the body rocks from foot to foot. */
  sway: number;
  /** How far the right hand rises in mid stride, to keep what it carries off the floor. */
  heft: number;
  windUp: Pose;
  blow: Pose;
  /** The arms as it charges a wall. */
  brace: Pose;
  asleep: Pose;
  fallen: Pose;
}

function breathe({ height }: Manner): Motion {
  return (t) => {
    const [breath, drift] = [pulse(t), sin(360 * t)];
    return {
      hips: { y: -0.006 * height * breath },
      chest: { pitch: 1.6 * breath, yaw: 1.2 * drift },
      head: { yaw: 5 * drift * breath, pitch: -2 * breath },
      cape: { pitch: 1.5 * breath, roll: drift },
      leftHand: { y: 0.01 * height * breath },
      rightHand: { y: 0.012 * height * breath, pitch: -1.6 * breath },
    };
  };
}

function walk({ height, stride, sway, heft }: Manner): Motion {
  return (t) => {
    const [effort, beat] = [sin(180 * t), sin(360 * t)];
    const foot = (from: number, to: number) => {
      const swung = ramp(from, to, t);
      const lift = sin(180 * swung);
      return { z: stride * (swung - ramp(0, 1, t)), y: 0.06 * height * lift, pitch: 12 * lift * cos(180 * swung) };
    };
    return {
      hips: { y: -0.03 * height * effort * effort, roll: sway * beat * effort, yaw: -7 * effort },
      skirt: { pitch: 2 * effort, yaw: -6 * beat, y: 0.03 * height * effort },
      chest: { pitch: 7 * effort, yaw: 14 * effort, roll: sway * beat * 0.5 },
      head: { pitch: -5 * effort, yaw: -7 * effort },
      cape: { pitch: 5 * effort * (2 * t - 0.4) },
      rightFoot: foot(0, 0.55),
      leftFoot: foot(0.45, 1),
      rightHand: { y: heft * effort, z: -0.01 * height * effort, pitch: -8 * effort },
      leftHand: { y: 0.06 * height * effort, z: 0.1 * height * effort, pitch: -14 * effort },
    };
  };
}

/** The clips that every creature has, and `smash` for going through a wall. */
export function bipedClips(manner: Manner): Record<string, Motion> {
  const { height, windUp, blow, brace, asleep, fallen } = manner;
  const charge = together(brace, { chest: { pitch: 13, yaw: 8 }, head: { pitch: 8 }, cape: { pitch: -5 } });
  const shoulder = together(brace, { chest: { pitch: 8, yaw: 14 }, head: { pitch: 6, yaw: -12 }, cape: { pitch: -7 } });
  const reel: Pose = {
    hips: { z: -0.04 * height, y: -0.02 * height },
    skirt: { y: 0.02 * height },
    chest: { pitch: -14, roll: 3 },
    head: { pitch: -14 },
    cape: { pitch: 17 },
    leftHand: { x: -0.04 * height, y: 0.07 * height, roll: -18 },
    rightHand: { x: 0.02 * height, y: 0.02 * height, pitch: 6 },
  };
  const daze: Motion = (t) => {
    const shake = sin(180 * ramp(0.42, 1, t));
    return { head: { yaw: 22 * shake * sin(1440 * t), roll: 9 * shake * cos(1440 * t) } };
  };
  const crouch: Pose = { root: { z: -0.04 }, chest: { pitch: -4 } };
  const lunge = together(charge, { root: { z: 0.3 } });
  return {
    idle: breathe(manner),
    sleep: slumber(together(asleep, { eyes: { shrink: 0.98 } }), { chest: { pitch: -3 }, head: { pitch: -3 } }),
    step: walk(manner),
    strike: keyed([0, {}], [0.2, windUp], [0.35, blow], [0.55, partly(blow, 0.95)], [1, {}]),
    bonk: layered(keyed([0, {}], [0.1, crouch], [0.3, lunge], [0.45, reel], [0.7, partly(reel, 0.4)], [1, {}]), daze),
    smash: layered(walk(manner), keyed([0, {}], [0.25, shoulder], [0.6, partly(shoulder, 0.8)], [1, {}])),
    hurt: keyed([0, {}], [0.15, together(reel, { chest: { yaw: -14 } })], [0.55, partly(charge, 0.3)], [1, {}]),
    death: dying(reel, fallen),
  };
}
