import { type Blueprint, bothSides, detailed, made, on, type Part } from '../blueprint';
import { BONE, BRASS, coated, dusty, glowing, IRON, LEATHER, OAK, STEEL, worn } from '../finish/materials';
import { ALL_ROUND, curve, form, hoop, lathe, patch, sheet, stud, tube } from '../geometry/lofts';
import { noise } from '../geometry/noise';
import { cos, mix, ramp, series, sin, trace } from '../geometry/scalar';
import { blade, box } from '../geometry/solids';
import { type Anatomy, bipedClips, bipedSkeleton } from '../motion/biped';
import { drape, fist, lames } from './attire';

const AT: Anatomy = {
  pelvis: [0, 0.4, 0],
  waist: [0, 0.46, 0],
  neck: [0, 0.68, 0.01],
  eyes: [0, 0.75, 0.02],
  nape: [0, 0.67, -0.06],
  shoulder: [0.135, 0.625, 0],
  elbow: [0.195, 0.495, -0.025],
  wrist: [0.215, 0.465, 0.105],
  hip: [0.06, 0.42, 0],
  knee: [0.065, 0.23, 0.06],
  ankle: [0.07, 0.05, 0.05],
};

const CRIMSON = dusty(worn([158, 32, 40], 0.12, 0, 7, 0.6), 0.13);
const WINE = dusty(worn([116, 34, 48], 0.1, 0, 7, 0.7), 0.2);
const BLUED = worn([78, 82, 96], 0.55, 0.75, 14, 0.7);
const GOLD_THREAD = worn([186, 146, 78], 0.3, 0.3, 20, 0.1);
const HORN = coated(worn([104, 84, 68], 0.35, 0, 30), BONE, ({ point }) => ramp(0.8, 0.9, point[1]));
const WITCHLIGHT = glowing([176, 240, 255]);

function helm(): Part[] {
  const skull = form(
    [
      [0.67, 0.05, 0.056, 0.02],
      [0.72, 0.056, 0.06, 0.016],
      [0.78, 0.058, 0.064, 0.012],
      [0.815, 0.045, 0.052, 0.008],
      [0.838, 0.018, 0.022, 0.005],
      [0.845, 0, 0, 0.004],
    ],
    0.3,
  );
  // The slit climbs away from the nose, which makes it a scowl.
  const slit = (angle: number) => 0.752 + Math.min(Math.abs(angle), 70) * 0.00022;
  const cheek = sheet(6, 4, (u, v) => {
    const angle = mix(mix(4, 8, v), 105, u);
    return skull(angle, mix(0.652 + 0.04 * u, slit(angle) - 0.007 + 0.018 * ramp(50, 75, angle), v), 0.007);
  });
  const brow = sheet(12, 2, (u, v) => {
    const angle = mix(-110, 110, u);
    return skull(angle, slit(angle) + 0.009 + 0.016 * v, 0.012 - 0.008 * v);
  });
  const tail = series(2, (i) =>
    sheet(8, 1, (u, v) => skull(mix(95, 265, u), 0.675 + 0.03 * i + 0.04 * v, 0.022 * (1 - v))).rimmed(0.006),
  );
  const sweep = curve(14, [0.045, 0.795, 0], [0.105, 0.805, -0.01], [0.138, 0.86, 0.01], [0.098, 0.95, 0.05]);
  const horn = tube(sweep, (t) => 0.023 * (1 - t ** 1.5) * (1 + 0.08 * cos(t * 14 * 180)), 7);
  const crest = blade([0.062, -0.02, 0.07, 0.03, 0.02, 0.062, -0.04, 0.06, -0.095, 0.02, -0.06, -0.03], 0.012);
  const breaths = series(3, (i) =>
    tube([skull(30 + 13 * i, 0.695, 0.007), skull(30 + 13 * i, 0.728, 0.007)], 0.002, 3),
  );
  return [
    ...on(
      'head',
      detailed(
        1.6,
        made(
          BLUED,
          patch(skull, ALL_ROUND, [0.67, 0.845], 16, 9),
          tail,
          breaths.flatMap((mesh) => mesh.pair()),
        ),
        made(STEEL, cheek.rimmed(0.007).pair()),
        made(BRASS, brow.rimmed(0.01), crest.turn(0, -90).move(0, 0.808, 0.012)),
      ),
      made(BRASS, hoop(0.024, 0.006, 8, 4).aim([0.064, 0.797, -0.002], [0.2, 0.81, -0.02]).pair()),
      made(HORN, horn.pair()),
    ),
    ...on(
      'eyes',
      detailed(
        8,
        made(
          WITCHLIGHT,
          sheet(8, 1, (u, v) => skull(mix(-66, 66, u), slit(mix(-66, 66, u)) + mix(-0.008, 0.01, v), 0.0045)),
          patch(skull, [-9, 9], [0.682, 0.746], 2, 2, 0.0045),
        ),
      ),
    ),
  ];
}

function torso(): Part[] {
  const cuirass = form(
    [
      [0.44, 0.07, 0.055, 0],
      [0.49, 0.076, 0.06, 0.003],
      [0.57, 0.112, 0.082, 0.008],
      [0.63, 0.115, 0.07, 0.002],
      [0.675, 0.05, 0.045, 0],
    ],
    0.22,
  );
  const point = (angle: number, y: number) => y + 0.04 * (1 - Math.abs(angle) / 100) ** 2;
  const plackart = series(2, (i) =>
    sheet(12, 2, (u, v) => {
      const angle = mix(-100, 100, u);
      return cuirass(angle, mix(0.45, point(angle, 0.485 + 0.028 * i), v), 0.009 - 0.004 * i);
    }).rimmed(0.006),
  );
  const cowl = sheet(20, 6, (u, v) => {
    const radius = mix(0.098, 0.058, v) + 0.012 * sin(180 * v) + 0.005 * sin(900 * v + 200 * sin(360 * u));
    return [radius * sin(360 * u), 0.645 + 0.05 * v - 0.022 * cos(360 * u), 0.006 + radius * 0.95 * cos(360 * u)];
  });
  const cape = drape(
    form([
      [0.05, 0.215, 0.215, -0.05],
      [0.4, 0.165, 0.135, -0.03],
      [0.6, 0.135, 0.09, -0.02],
      [0.68, 0.07, 0.055, -0.01],
    ]),
    { angles: [108, 252], heights: [0.06, 0.68], folds: 5, depth: 0.02, tatter: 0.07 },
  );
  const badge = blade(
    [0, -0.035, 0.008, -0.008, 0.03, 0.012, 0.008, 0.008, 0, 0.02, -0.008, 0.008, -0.03, 0.012, -0.008, -0.008],
    0.012,
    0.3,
  );
  return [
    ...on(
      'chest',
      made(STEEL, patch(cuirass, ALL_ROUND, [0.44, 0.675], 20, 8)),
      made(BLUED, plackart),
      made(CRIMSON, cowl),
      made(BRASS, badge.move(...cuirass(0, 0.588)), stud(0.016, 8).turn(-20, 25).move(0.066, 0.625, 0.074).pair()),
    ),
    ...on('cape', made(WINE, cape), detailed(0.4, made(WINE, cape.lining(0.004)))),
  ];
}

function skirts(): Part[] {
  const robe = form([
    [0.02, 0.175, 0.155, 0],
    [0.2, 0.138, 0.118, 0],
    [0.38, 0.1, 0.08, 0],
    [0.46, 0.072, 0.056, 0],
  ]);
  const cloth = drape(robe, { angles: ALL_ROUND, heights: [0.03, 0.46], folds: 13, depth: 0.017, tatter: 0.02 });
  const tabard = (u: number, v: number, lift = 0) => {
    const y = mix(0.09 + 0.1 * Math.abs(u - 0.5), 0.45, v);
    const [, , z] = robe(0, y, 0.02 * (1 - v ** 3) + 0.008 + lift);
    const x = (u - 0.5) * mix(0.1, 0.07, v);
    return [x, y, z + 0.003 * noise([x * 3, y, 0], 9)] as [number, number, number];
  };
  const border = [0, 0.86].map((from) => sheet(1, 7, (u, v) => tabard(from + 0.14 * u, v, 0.002)));
  const tassets = series(3, (i) =>
    sheet(6, 1, (u, v) =>
      robe(mix(28, 118, u), 0.405 - 0.04 * i + 0.05 * v - 0.012 * sin(180 * u), mix(0.026, 0.012, v) + 0.003 * i),
    ).rimmed(0.007),
  );
  return [
    ...on(
      'skirt',
      made(CRIMSON, cloth),
      made(WINE, sheet(4, 7, tabard).rimmed(0.012)),
      detailed(
        1.5,
        made(
          GOLD_THREAD,
          border,
          sheet(2, 1, (u, v) => tabard(u, 0.05 * v, 0.003)),
        ),
      ),
      bothSides(made(STEEL, tassets)),
      made(LEATHER, patch(robe, ALL_ROUND, [0.438, 0.466], 16, 1, 0.017).rimmed(0.012)),
      made(BRASS, stud(0.024, 8).move(0, 0.45, 0.08), hoop(0.024, 0.004, 10, 4).turn(90).move(0, 0.45, 0.08)),
    ),
  ];
}

function limbs(): Part[] {
  const pauldron = lames(0.066, 3).map((mesh) => mesh.turn(0, 0, -32).move(0.138, 0.638, 0));
  const spike = lathe(6, [0.014, 0, 0.007, 0.02, 0, 0.058]).aim([0.16, 0.672, 0], [0.24, 0.78, 0]);
  const sleeve = lathe(10, [0.03, 0, 0.04, 0.07, 0.038, 0.125, 0.02, 0.15]).swell((p) => 0.005 * noise(p, 35));
  const vambrace = lathe(8, [0.026, 0, 0.03, 0.04, 0.025, 0.075, 0.036, 0.07, 0.021, 0.125]);
  const sabaton = series(3, (i) =>
    lathe(8, [0.038 - 0.006 * i, 0, 0.034 - 0.006 * i, 0.03 - 0.004 * i, 0, 0.062 - 0.016 * i])
      .scale(1, 1, 1.4 + 0.25 * i)
      .move(0, 0, 0.04 * i)
      .turn(0, 10)
      .move(0.07, 0, 0.075),
  );
  return bothSides(
    on('chest', made(STEEL, pauldron), made(BRASS, spike)),
    on('rightArm', made(CRIMSON, sleeve.aim(AT.shoulder, AT.elbow))),
    on(
      'rightForearm',
      made(STEEL, vambrace.aim(AT.elbow, AT.wrist)),
      made(BLUED, lathe(7, [0.032, -0.012, 0.03, 0.016, 0, 0.05]).aim(AT.elbow, [0.24, 0.47, -0.12])),
    ),
    on(
      'rightHand',
      made(
        BLUED,
        fist(0.052).map((mesh) => mesh.move(0.215, 0.465, 0.132)),
      ),
    ),
    on('rightFoot', made(STEEL, sabaton), made(BLUED, tube([AT.ankle, [0.065, 0.15, 0.04]], 0.028, 6))),
  );
}

function halberd(): Part[] {
  const crescent = trace(6, (t) => [0.045 + 0.034 * sin(180 * t), mix(-0.085, 0.085, t)]).flat();
  const axe = blade([...crescent, 0.015, 0.036, -0.045, 0.02, -0.045, -0.02, 0.015, -0.036], 0.011);
  const fluke = blade([0.022, -0.016, 0.022, 0.016, -0.015, 0.012, -0.055, -0.028, -0.012, -0.01], 0.01, 0.4);
  const spear = blade([0, 0.1, -0.018, 0, -0.006, -0.03, 0.006, -0.03, 0.018, 0], 0.012, 0.1);
  const collar = lathe(6, [0.009, -0.008, 0.015, 0, 0.009, 0.008]);
  const parts = [
    made(OAK, lathe(6, [0.009, 0.05, 0.009, 0.8])),
    made(STEEL, axe.move(0.052, 0.77, 0), fluke.move(-0.025, 0.77, 0), spear.move(0, 0.855, 0)),
    made(IRON, box(0.022, 0.13, 0.022).move(0, 0.765, 0), lathe(6, [0, 0.012, 0.012, 0.05, 0.01, 0.085])),
    made(
      BRASS,
      [0.41, 0.52, 0.695, 0.83].map((y) => collar.move(0, y, 0)),
    ),
  ];
  // Half turned, so that the blade shows from the front as well as from the side.
  const held = parts.flat().map((part) => ({ ...part, mesh: part.mesh.turn(0, -42).move(0.215, 0, 0.137) }));
  return on('rightHand', detailed(1.6, held));
}

/** A horned sentinel in a crimson robe, with a halberd. */
export function chaser(): Blueprint {
  return {
    parts: [...helm(), ...torso(), ...skirts(), ...limbs(), ...halberd()],
    skeleton: bipedSkeleton(AT),
    clips: bipedClips({
      height: 0.9,
      stride: 0.55,
      sway: 2.5,
      brace: { rightHand: { pitch: -12 }, leftHand: { x: 0.09, y: 0.08, z: 0.04, yaw: 40 } },
      windUp: {
        root: { z: -0.04 },
        chest: { yaw: 26, pitch: -6 },
        head: { yaw: -22 },
        cape: { pitch: 7 },
        rightHand: { y: 0.06, z: -0.08, pitch: -38 },
        leftHand: { y: 0.08, z: 0.08 },
      },
      blow: {
        root: { z: 0.16 },
        hips: { y: -0.025 },
        skirt: { pitch: 5, y: 0.025 },
        chest: { yaw: -24, pitch: 15 },
        head: { yaw: 22, pitch: -12 },
        cape: { pitch: 14 },
        rightHand: { x: -0.04, y: 0.11, z: 0.13, pitch: 68, yaw: 14, roll: -6 },
        leftHand: { z: -0.1, x: -0.03 },
        rightFoot: { z: 0.08 },
        leftFoot: { z: -0.14 },
      },
      fallen: {
        hips: { y: -0.35, z: -0.06 },
        skirt: { squash: 0.78, shrink: -0.25 },
        chest: { pitch: 62, roll: 10 },
        head: { pitch: 15, roll: 40, y: 0.03, z: 0.07 },
        cape: { pitch: 2, squash: 0.3 },
        rightHand: { pitch: 26, y: 0.1, z: -0.06 },
        leftHand: { y: 0.16, z: -0.02, pitch: -50 },
      },
    }),
  };
}
