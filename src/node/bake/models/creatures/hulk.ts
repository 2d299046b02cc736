import { type Blueprint, detailed, made, on, type Part } from '../blueprint';
import { AMBER, coated, glowing, mossy, worn } from '../finish/materials';
import type { Mesh } from '../geometry/mesh';
import { type Dice, dice, noise } from '../geometry/noise';
import { ramp, series } from '../geometry/scalar';
import { blade, block, crackedRock, rock } from '../geometry/solids';
import type { Vec } from '../geometry/vector';
import { type Anatomy, bipedClips, bipedSkeleton } from '../motion/biped';

const AT: Anatomy = {
  pelvis: [0, 0.66, -0.2],
  waist: [0, 0.8, -0.16],
  neck: [0, 1.3, 0.25],
  eyes: [0, 1.3, 0.4],
  nape: [0, 1.5, -0.2],
  shoulder: [0.55, 1.34, 0.04],
  elbow: [0.7, 0.88, -0.02],
  wrist: [0.65, 0.42, 0.3],
  hip: [0.22, 0.64, -0.2],
  knee: [0.3, 0.4, -0.04],
  ankle: [0.3, 0.13, -0.2],
};

const GRANITE = coated(worn([128, 122, 118], 0.16, 0, 6, 0.6), worn([140, 116, 92], 0.12, 0, 9, 0.6), (spot) =>
  ramp(-0.4, 1, spot.batch + 0.5 * noise(spot.point, 3)),
);
const HIDE = mossy(GRANITE, 3, 0.5);
const BASALT = worn([88, 82, 82], 0.2, 0, 8, 0.6);
/** The fire is banked behind, so that the bright side is the front. */
const MAGMA = coated(glowing([150, 62, 24], 0.3), glowing(AMBER), ({ point, normal }) =>
  ramp(-0.6, 0.5, normal[2] + 0.4 * noise(point, 3)),
);

function boulder(radii: Vec, pieces: number, roll: Dice, put: (mesh: Mesh) => Mesh): Part[] {
  const { slabs, core } = crackedRock(radii, pieces, roll);
  return [...made(HIDE, slabs.map(put)), ...made(MAGMA, put(core))];
}

function head(roll: Dice): Part[] {
  const brow = block(0.23, 0.085, 0.17, roll).turn(12, 14, 15).move(0.098, 1.385, 0.53);
  const cheek = rock([0.07, 0.06, 0.08], roll, 10).move(0.135, 1.245, 0.53);
  const tusk = rock([0.028, 0.07, 0.028], roll, 8).turn(8, 0, -12).move(0.115, 1.185, 0.615);
  const teeth = rock([0.026, 0.036, 0.02], roll, 8).move(0.04, 1.16, 0.635);
  const eye = blade([0.052, 0.026, -0.044, -0.004, -0.03, -0.024, 0.032, -0.02], 0.04).turn(0, 16);
  return [
    ...on(
      'head',
      detailed(
        1.6,
        made(BASALT, block(0.3, 0.22, 0.3, roll).move(0, 1.31, 0.41)),
        made(HIDE, rock([0.19, 0.11, 0.2], roll).move(0, 1.42, 0.38), brow.pair()),
        made(GRANITE, cheek.pair(), block(0.075, 0.1, 0.08, roll).turn(-18).move(0, 1.275, 0.575)),
        made(GRANITE, block(0.35, 0.12, 0.3, roll).turn(8).move(0, 1.1, 0.5)),
        made(worn([178, 168, 148], 0.3, 0, 9), tusk.pair(), teeth.pair()),
      ),
    ),
    ...on(
      'eyes',
      detailed(6, made(glowing([255, 208, 96]), eye.move(0.088, 1.318, 0.572).pair())),
      detailed(2, made(glowing([255, 132, 32]), block(0.24, 0.09, 0.2, roll).move(0, 1.17, 0.48))),
    ),
  ];
}

function trunk(roll: Dice): Part[] {
  const crags = [
    [0, 1.58, -0.08, 0.24, -14, 0],
    [0.22, 1.54, -0.18, 0.2, -26, -24],
    [-0.24, 1.55, -0.14, 0.22, -20, 26],
    [0.03, 1.44, -0.4, 0.23, -52, -4],
    [0.25, 1.26, -0.42, 0.16, -72, -25],
    [-0.22, 1.24, -0.44, 0.17, -75, 25],
    [0, 1.08, -0.48, 0.15, -92, 0],
  ].map(([x, y, z, size, pitch, lean]) =>
    rock([size * 0.52, size, size * 0.6], roll, 12)
      .turn(pitch, 0, lean)
      .move(x, y, z),
  );
  const breasts = [1, -1].map((side) =>
    rock([0.22, 0.17, 0.12], roll, 16)
      .turn(24, 18 * side)
      .move(0.22 * side, 1.08, 0.27),
  );
  return [
    ...on(
      'chest',
      boulder([0.5, 0.42, 0.43], 9, roll, (mesh) => mesh.turn(20).move(0, 1.22, -0.05)),
      boulder([0.31, 0.24, 0.27], 6, roll, (mesh) => mesh.move(0, 0.84, -0.07)),
      made(HIDE, crags, breasts),
      detailed(2, made(glowing(AMBER), rock([0.09, 0.13, 0.08], roll).move(0, 0.98, 0.22))),
    ),
    ...on('hips', made(BASALT, rock([0.3, 0.16, 0.23], roll).move(0, 0.63, -0.2))),
    ...on('hips', made(GRANITE, rock([0.12, 0.15, 0.08], roll).move(0, 0.58, 0.02))),
  ];
}

function limbs(name: string, sign: number, roll: Dice): Part[] {
  const stones = (radii: Vec, pieces: number, put: (mesh: Mesh) => Mesh) =>
    boulder(radii, pieces, roll, (mesh) => put(mesh).scale(sign, 1, 1));
  const sided = (...meshes: Mesh[]) => meshes.map((mesh) => mesh.scale(sign, 1, 1));
  const between = (from: Vec, to: Vec, reach: number) => (mesh: Mesh) => mesh.move(0, reach, 0).aim(from, to);
  const inFist = (mesh: Mesh) => mesh.turn(0, -14).move(0.63, 0, 0.38);
  const fingers = series(4, (i) => [
    block(0.098, 0.17, 0.13, roll)
      .turn(-10)
      .move(0.1 * i - 0.15, 0.25 + roll(-0.012, 0.012), 0.165),
    block(0.092, 0.11, 0.2, roll)
      .turn(-14)
      .move(0.1 * i - 0.15, 0.1, 0.11),
  ]).flat();
  const thumb = block(0.1, 0.2, 0.12, roll).turn(-25, 0, -12).move(-0.23, 0.2, 0.04);
  const toes = series(3, (i) =>
    block(0.1, 0.11, 0.15, roll)
      .turn(10, 12 * i - 6)
      .move(0.2 + 0.11 * i, 0.065, 0.03),
  );
  const spur = rock([0.09, 0.16, 0.1], roll, 10).turn(-10, 0, -22).move(0.62, 1.58, 0);
  return [
    ...on(
      `${name}Arm`,
      stones([0.26, 0.25, 0.28], 4, (mesh) => mesh.move(0.59, 1.37, 0.04)),
      made(HIDE, sided(spur)),
      made(BASALT, sided(between(AT.shoulder, AT.elbow, 0.3)(rock([0.14, 0.24, 0.15], roll)))),
    ),
    ...on(
      `${name}Forearm`,
      stones([0.19, 0.31, 0.21], 5, between(AT.elbow, AT.wrist, 0.29)),
      made(HIDE, sided(rock([0.1, 0.15, 0.11], roll, 10).turn(-45).move(0.72, 0.9, -0.12))),
    ),
    ...on(
      `${name}Hand`,
      stones([0.22, 0.18, 0.19], 3, (mesh) => inFist(mesh.move(0, 0.26, -0.02))),
      made(GRANITE, sided(...[...fingers, thumb].map(inFist))),
    ),
    ...on(`${name}Thigh`, made(HIDE, sided(between(AT.hip, AT.knee, 0.13)(rock([0.16, 0.22, 0.17], roll, 16))))),
    ...on(`${name}Shin`, stones([0.16, 0.21, 0.17], 3, between(AT.knee, AT.ankle, 0.13))),
    ...on(`${name}Foot`, made(HIDE, sided(block(0.33, 0.15, 0.34, roll).move(0.3, 0.075, -0.19), ...toes))),
  ];
}

/** A hunched golem of cracked boulders that walks with its knuckles near the floor. */
export function hulk(): Blueprint {
  const roll = dice(21);
  return {
    parts: [...head(dice(5)), ...trunk(roll), ...limbs('right', 1, roll), ...limbs('left', -1, roll)],
    skeleton: bipedSkeleton(AT),
    clips: bipedClips({
      height: 1.8,
      stride: 0.95,
      sway: 5,
      brace: {
        rightHand: { x: -0.15, y: 0.36, z: 0.1, pitch: -50 },
        leftHand: { x: 0.15, y: 0.42, z: 0.05, pitch: -55 },
      },
      windUp: {
        hips: { z: -0.06 },
        chest: { pitch: -14 },
        head: { pitch: 4 },
        rightHand: { x: -0.2, y: 1.05, z: 0.35, pitch: -125 },
        leftHand: { x: 0.2, y: 1.05, z: 0.35, pitch: -125 },
      },
      blow: {
        root: { z: 0.25 },
        hips: { z: 0.12, y: -0.1 },
        chest: { pitch: 30 },
        head: { pitch: -26 },
        rightHand: { x: -0.36, y: 0.58, z: 0.65, pitch: -85 },
        leftHand: { x: 0.36, y: 0.58, z: 0.65, pitch: -85 },
        leftFoot: { z: -0.25 },
        rightFoot: { z: 0.15 },
      },
      fallen: {
        hips: { y: -0.44, z: -0.2 },
        chest: { pitch: 58, roll: 6 },
        head: { pitch: -20, roll: 28, y: 0.05 },
        rightHand: { y: 0.85, z: 0, pitch: -130 },
        leftHand: { y: 0.95, z: -0.1, pitch: -130 },
        rightFoot: { x: 0.2, z: -0.3, yaw: 40 },
        leftFoot: { x: -0.2, z: -0.3, yaw: -40 },
      },
    }),
  };
}
