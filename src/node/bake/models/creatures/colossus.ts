import { type Blueprint, bothSides, detailed, made, on, type Part } from '../blueprint';
import { BRASS, BRONZE, coated, dusty, glowing, OLD_BRONZE, worn } from '../finish/materials';
import { ALL_ROUND, curve, form, hoop, lathe, patch, sheet, stud, tube } from '../geometry/lofts';
import { dice, mottle, noise } from '../geometry/noise';
import { cos, mix, ramp, series, sin, trace } from '../geometry/scalar';
import { carve, fuse, limb, lump, sculpt, symmetric } from '../geometry/sculpt';
import { blade, block, box } from '../geometry/solids';
import { blend } from '../geometry/vector';
import { type Anatomy, bipedClips, bipedSkeleton } from '../motion/biped';
import { drape, fist, lames } from './attire';

const AT: Anatomy = {
  pelvis: [0, 1.2, -0.05],
  waist: [0, 1.36, -0.05],
  neck: [0, 2.1, 0.05],
  eyes: [0, 2.3, 0.1],
  nape: [0, 2.08, -0.3],
  shoulder: [0.62, 1.93, -0.03],
  elbow: [0.86, 1.5, -0.12],
  wrist: [0.92, 1.2, 0.26],
  hip: [0.24, 1.18, -0.05],
  knee: [0.34, 0.68, 0.08],
  ankle: [0.38, 0.16, -0.03],
};

/** Rain has run down the stone from the bronze above it. */
const MARBLE = dusty(
  coated(
    worn([178, 170, 152], 0.22, 0, 5, 0.3),
    worn([112, 132, 118], 0.12, 0, 6),
    ({ point: [x, y, z], ridge }) => 0.7 * ramp(0.05, 0.8, mottle([x, y * 0.15, z], 6) - ridge),
  ),
  0.35,
);
const SLATE = dusty(worn([100, 112, 118], 0.18, 0, 4, 0.6), 0.5);
const FURNACE = coated(glowing([236, 48, 20]), glowing([255, 238, 204]), ({ point }) =>
  ramp(0.24, 0.02, Math.hypot(point[0], (point[1] - 1.72) * 0.8) + 0.05 * noise(point, 9)),
);
const EMBER = glowing([255, 78, 34]);

function head(): Part[] {
  const features = fuse(
    0.03,
    lump([0, 2.32, 0.09], [0.165, 0.22, 0.175]),
    limb([0.02, 2.36, 0.255], [0.13, 2.395, 0.2], 0.026, 0.022),
    limb([0, 2.35, 0.255], [0, 2.265, 0.29], 0.014, 0.026),
    lump([0.1, 2.27, 0.2], [0.05, 0.03, 0.045]),
  );
  const hollows = [
    limb([0.045, 2.315, 0.265], [0.108, 2.338, 0.235], 0.024),
    lump([0, 2.18, 0.25], [0.06, 0.03, 0.07]),
  ];
  const mask = sculpt(symmetric(carve(0.012, features, ...hollows)), [-0.2, 2.06, -0.12], [0.2, 2.58, 0.35], 0.011);
  const ringlets = series(7, (i) => {
    const angle = 19 * (i - 3);
    const [x, z, top] = [0.15 * sin(angle), 0.1 + 0.16 * cos(angle), 2.15 + 0.025 * Math.abs(i - 3)];
    const path = curve(
      10,
      [x, top, z - 0.02],
      [x * 1.05, top - 0.1, z + 0.06],
      [x * 0.7, 1.88 + 0.04 * Math.abs(i - 3), z + 0.15],
    );
    return tube(path, (t) => (0.036 - 0.014 * t) * (1 + 0.16 * cos(1800 * t)), 6);
  });
  const moustache = tube(
    curve(5, [0, 2.232, 0.275], [0.07, 2.21, 0.265], [0.11, 2.12, 0.29]),
    (t) => 0.024 - 0.014 * t,
    6,
  );
  const locks = form([
    [2.05, 0.27, 0.2, 0],
    [2.25, 0.21, 0.2, 0.05],
    [2.45, 0.165, 0.18, 0.08],
  ]);
  const hair = drape(locks, { angles: [72, 288], heights: [2.05, 2.45], folds: 9, depth: 0.02, tatter: 0 }).rimmed(
    0.06,
  );
  const ray = (height: number) => blade([0, height, -0.045, 0.02, -0.035, -0.03, 0.035, -0.03, 0.045, 0.02], 0.04, 0.1);
  const rays = [0.27, 0.19, 0.22, 0.07, 0.18, 0.18, 0.18, 0.22, 0.19].map((height, i) =>
    ray(height)
      .turn(15)
      .move(0, 2.49, 0.19)
      .turn(0, 40 * i)
      .move(0, 0, 0.08),
  );
  const circlet = lathe(18, [0.16, 2.41, 0.2, 2.41, 0.2, 2.43, 0.186, 2.44, 0.192, 2.48, 0.21, 2.495, 0.16, 2.5]);
  const eye = tube(
    [
      [0.04, 2.314, 0.245],
      [0.112, 2.338, 0.212],
    ],
    0.02,
    6,
  );
  return [
    ...on(
      'head',
      detailed(1.8, made(OLD_BRONZE, mask)),
      made(MARBLE, ringlets, moustache.pair(), hair),
      detailed(1.5, made(BRASS, circlet.move(0, 0, 0.08), rays)),
    ),
    ...on(
      'eyes',
      detailed(6, made(glowing([255, 222, 184]), eye.pair())),
      detailed(3, made(EMBER, box(0.11, 0.05, 0.04).move(0, 2.18, 0.205), stud(0.034, 4).move(0, 2.46, 0.275))),
    ),
  ];
}

function torso(): Part[] {
  const chest = form([
    [1.32, 0.31, 0.23, -0.05],
    [1.5, 0.35, 0.27, -0.03],
    [1.8, 0.52, 0.35, -0.02],
    [2, 0.54, 0.29, -0.04],
    [2.13, 0.16, 0.15, 0],
  ]);
  const ribs = series(5, (i) => {
    const path = trace(8, (t) => chest(mix(Math.max(3, 24 - 8 * i), 74, t), 1.47 + 0.1 * i - 0.07 * sin(150 * t)));
    return tube(path, (t) => 0.018 + 0.018 * ramp(0, 0.5, t), 5);
  });
  const collar = series(3, (i) =>
    sheet(24, 1, (u, v) => chest(360 * u, 1.91 + 0.065 * i + 0.085 * v - 0.02 * cos(360 * u), 0.05 - 0.035 * v)).rimmed(
      0.04,
    ),
  );
  const cloak = drape(
    form([
      [0.15, 0.82, 0.66, -0.18],
      [1.3, 0.64, 0.42, -0.12],
      [1.9, 0.58, 0.36, -0.08],
      [2.1, 0.36, 0.22, -0.06],
    ]),
    { angles: [112, 248], heights: [0.16, 2.1], folds: 7, depth: 0.07, tatter: 0.3 },
  );
  const pauldron = lames(0.29, 3).map((mesh) => mesh.turn(0, 0, -24).move(0.64, 1.965, -0.03));
  return [
    ...on(
      'chest',
      made(MARBLE, patch(chest, [58, 302], [1.32, 2.05], 14, 7).rimmed(0.08)),
      detailed(2, made(FURNACE, patch(chest, [-64, 64], [1.33, 1.98], 10, 7, -0.05))),
      made(
        OLD_BRONZE,
        collar,
        tube([chest(0, 1.95), chest(0, 1.8, 0.01), chest(0, 1.68)], (t) => 0.05 - 0.04 * t),
      ),
      bothSides(made(OLD_BRONZE, ribs, pauldron), made(BRASS, stud(0.075, 8).turn(-15, 25).move(0.36, 1.95, 0.24))),
    ),
    ...on('cape', made(SLATE, cloak.rimmed(0.04)), detailed(0.4, made(SLATE, cloak.lining(0.04)))),
  ];
}

function kilt(): Part[] {
  const hips = form([
    [0.7, 0.58, 0.44, -0.02],
    [1.1, 0.45, 0.33, -0.04],
    [1.4, 0.33, 0.25, -0.05],
  ]);
  const straps = series(9, (i) =>
    sheet(2, 3, (u, v) => {
      const [reach, width] = i === 4 ? [0.72, 30] : [0.4, 22];
      const angle = 26 * (i - 4) + Math.sign(i - 4) * 4 + width * (u - 0.5);
      return hips(angle, 1.3 - (reach - 0.12 * Math.abs(u - 0.5)) * (1 - v), 0.045 + 0.02 * sin(180 * u) - 0.03 * v);
    }).rimmed(0.04),
  );
  const bosses = series(9, (i) => {
    const angle = 26 * (i - 4) + Math.sign(i - 4) * 4;
    return stud(0.036, 6)
      .turn(-18, angle)
      .move(...hips(angle, i === 4 ? 0.76 : 1, 0.052));
  });
  const sun = blade(
    series(24, (i) => [cos(15 * i), sin(15 * i)].map((part) => part * (i % 2 ? 0.1 : 0.16))).flat(),
    0.07,
    0.55,
  );
  return on(
    'skirt',
    made(MARBLE, drape(hips, { angles: ALL_ROUND, heights: [0.74, 1.32], folds: 16, depth: 0.028, tatter: 0.03 })),
    detailed(0.4, made(SLATE, patch(hips, ALL_ROUND, [0.76, 1.3], 12, 1, -0.05).insideOut())),
    made(OLD_BRONZE, straps, patch(hips, ALL_ROUND, [1.26, 1.4], 20, 1, 0.05).rimmed(0.1)),
    made(BRASS, bosses, sun.move(0, 1.31, 0.3)),
  );
}

function limbs(): Part[] {
  const { shoulder, elbow, wrist, hip, knee, ankle } = AT;
  const upperArm = fuse(0.05, limb(shoulder, elbow, 0.16, 0.125), lump([0.75, 1.68, 0], [0.135, 0.19, 0.14]));
  const bracer = lathe(
    12,
    [0.13, 0.1, 0.175, 0.08, 0.175, 0.13, 0.155, 0.15, 0.125, 0.38, 0.142, 0.4, 0.142, 0.44, 0.08, 0.45],
  );
  const calf = form(
    [
      [0.12, 0.14, 0.15, -0.02],
      [0.24, 0.115, 0.125, -0.02],
      [0.5, 0.17, 0.185, 0.01],
      [0.72, 0.145, 0.15, 0.07],
    ],
    0.2,
  );
  const onLeg = (angle: number, y: number, lift = 0) => {
    const [x, , z] = calf(angle, y, lift);
    return [x + mix(0.39, 0.34, y / 0.7), y, z] as [number, number, number];
  };
  const toes = series(5, (i) =>
    limb([0.3 + 0.05 * i, 0.12, 0.15], [0.29 + 0.062 * i, 0.088, 0.34 - 0.02 * i], 0.04, 0.04 - 0.003 * i),
  );
  const foot = fuse(
    0.012,
    fuse(0.08, lump([0.39, 0.1, 0.05], [0.15, 0.1, 0.23]), limb(ankle, [0.38, 0.1, -0.08], 0.11)),
    ...toes,
  );
  const strap = hoop(0.135, 0.022, 12, 4).scale(1.12, 1.6, 0.8).turn(80).move(0.395, 0.1, 0.14);
  return bothSides(
    on('rightArm', made(MARBLE, sculpt(upperArm, [0.4, 1.32, -0.3], [1.04, 2.14, 0.2], 0.03))),
    on(
      'rightForearm',
      made(
        MARBLE,
        tube([elbow, blend(elbow, wrist, 1.1)], (t) => 0.13 - 0.035 * t, 8),
      ),
    ),
    on('rightForearm', made(OLD_BRONZE, bracer.aim(elbow, wrist))),
    on(
      'rightHand',
      made(
        MARBLE,
        fist(0.27).map((mesh) => mesh.turn(-24).move(0.92, 1.14, 0.39)),
      ),
    ),
    on(
      'rightThigh',
      made(
        MARBLE,
        tube(curve(3, hip, knee), (t) => 0.19 - 0.04 * t, 10),
      ),
    ),
    on(
      'rightShin',
      made(MARBLE, patch(onLeg, ALL_ROUND, [0.12, 0.72], 12, 6)),
      made(OLD_BRONZE, patch(onLeg, [-100, 100], [0.2, 0.64], 10, 6, 0.025).rimmed(0.03)),
      made(
        OLD_BRONZE,
        lathe(10, [0.13, -0.06, 0.135, 0, 0.11, 0.01, 0.07, 0.06, 0, 0.085]).turn(90).move(0.34, 0.67, 0.23),
      ),
      made(
        BRASS,
        [0.21, 0.5].map((y) => patch(onLeg, ALL_ROUND, [y - 0.02, y + 0.02], 14, 1, 0.04).rimmed(0.04)),
      ),
    ),
    on(
      'rightFoot',
      detailed(1.4, made(MARBLE, sculpt(foot, [0.18, -0.04, -0.26], [0.62, 0.33, 0.43], 0.015))),
      made(
        OLD_BRONZE,
        box(0.36, 0.055, 0.64).move(0.4, 0.028, 0.08),
        strap.warp(([x, y, z]) => [x, Math.max(y, 0.02), z]),
      ),
    ),
  );
}

function maul(): Part[] {
  const cap = lathe(8, [0.2, 0.16, 0.275, 0.16, 0.275, 0.23, 0.25, 0.24, 0.29, 0.35, 0.24, 0.4, 0, 0.43])
    .turn(0, 22.5)
    .turn(90);
  const rune = blade([0, -0.14, 0.07, 0, 0, 0.14, -0.07, 0], 0.03).turn(0, 90).move(0.215, 0, 0);
  const haft = lathe(8, [0.09, 0.15, 0.09, 0.28, 0.05, 0.32, 0.045, 1.12, 0.08, 1.15, 0.09, 1.21, 0, 1.3]);
  const parts = [
    made(SLATE, block(0.42, 0.44, 0.46, dice(3))),
    made(OLD_BRONZE, cap, cap.turn(0, 180)),
    made(BRONZE, haft),
    made(
      BRASS,
      [0.4, 0.55, 0.7].map((y) => hoop(0.052, 0.016, 8, 4).move(0, y, 0)),
    ),
    detailed(3, made(EMBER, rune.pair())),
  ];
  const held = parts
    .flat()
    .map((part) => ({ ...part, mesh: part.mesh.move(0, -0.9, 0).turn(-24).move(0.92, 1.17, 0.39) }));
  return on('rightHand', held);
}

/** The statue of a king, with a furnace behind its mask and ribs. */
export function colossus(): Blueprint {
  return {
    parts: [...head(), ...torso(), ...kilt(), ...limbs(), ...maul()],
    skeleton: bipedSkeleton(AT),
    clips: bipedClips({
      height: 2.4,
      stride: 1,
      sway: 2.5,
      brace: { rightHand: { y: 0.25, pitch: -8 }, leftHand: { x: 0.45, y: 0.55, z: 0.3, yaw: 55, pitch: -40 } },
      windUp: {
        chest: { yaw: 22, pitch: -8 },
        head: { yaw: -18, pitch: 12 },
        cape: { pitch: 8 },
        rightHand: { y: 0.8, z: 0.25, pitch: -100 },
        leftHand: { y: 0.3, z: 0.3, pitch: -30 },
      },
      blow: {
        root: { z: 0.3 },
        hips: { y: -0.2, z: 0.1 },
        chest: { yaw: -26, pitch: 26 },
        head: { yaw: 22, pitch: -6 },
        cape: { pitch: -4 },
        rightHand: { x: -0.2, y: 0.3, z: 0.5, pitch: -54, yaw: 8 },
        leftHand: { z: -0.3, y: 0.1 },
        rightFoot: { z: 0.3 },
        leftFoot: { z: -0.3 },
      },
      fallen: {
        hips: { y: -0.68, z: -0.1 },
        skirt: { squash: 0.1 },
        chest: { pitch: 44, roll: -5 },
        head: { pitch: 30, roll: 14 },
        cape: { pitch: 4, squash: 0.12 },
        rightHand: { y: 0.3, z: 0.1, pitch: -105 },
        leftHand: { y: 0.1, z: 0.2, pitch: -20 },
        rightFoot: { z: -0.6, y: 0.22, pitch: 70 },
        leftFoot: { z: -0.6, y: 0.22, pitch: 70 },
      },
    }),
  };
}
