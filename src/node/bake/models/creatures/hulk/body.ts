import { chiselled, detailed, made, on, type Part, reshaped } from '../../blueprint';
import type { Material } from '../../finish/materials';
import type { Mesh } from '../../geometry/mesh';
import type { Dice } from '../../geometry/noise';
import { crackedRock, rock } from '../../geometry/rocks';
import { series } from '../../geometry/scalar';
import type { Vec } from '../../geometry/vector';
import type { Anatomy } from '../../motion/biped';
import { BASALT, firelit, GRANITE, HIDE, MAGMA } from './palette';

export const AT: Anatomy = {
  pelvis: [0, 0.66, -0.2],
  waist: [0, 0.8, -0.16],
  neck: [0, 1.3, 0.25],
  eyes: [0, 1.38, 0.42],
  nape: [0, 1.5, -0.2],
  shoulder: [0.55, 1.34, 0.04],
  elbow: [0.675, 0.88, -0.02],
  wrist: [0.63, 0.42, 0.3],
  hip: [0.22, 0.64, -0.2],
  knee: [0.3, 0.4, -0.04],
  ankle: [0.3, 0.13, -0.2],
};

function boulder(crust: Material, radii: Vec, pieces: number, roll: Dice, put: (mesh: Mesh) => Mesh): Part[] {
  const { slabs, core } = crackedRock(radii, pieces, roll);
  const bed = put(core);
  return [
    ...detailed(1.7, chiselled(made(firelit(crust, bed.points), slabs.map(put)))),
    ...detailed(0.7, made(MAGMA, bed)),
  ];
}

/** A limb of the right side, carried to either. Its material goes with it, since that knows where its cracks are. */
const onSide = (sign: number, ...parts: Part[][]): Part[] =>
  reshaped((mesh) => mesh.scale(sign, 1, 1), ...parts).map((part) => ({
    ...part,
    material: ({ point: [x, y, z], ...spot }) => part.material({ ...spot, point: [x * sign, y, z] }),
  }));

export function trunk(roll: Dice): Part[] {
  const crags = [
    [0, 1.58, -0.06, 0.22, -14, 0],
    [0.22, 1.54, -0.18, 0.2, -26, -24],
    [-0.24, 1.55, -0.14, 0.22, -20, 26],
    [0.03, 1.46, -0.38, 0.25, -48, -4],
    [0.25, 1.28, -0.42, 0.18, -62, -25],
    [-0.22, 1.26, -0.44, 0.19, -65, 25],
    [0, 1.08, -0.48, 0.17, -80, 0],
  ].map(([x, y, z, size, pitch, lean]) =>
    rock([size * 0.5, size, size * 0.58], roll)
      .turn(pitch, 0, lean)
      .move(x, y, z),
  );
  return [
    ...on(
      'chest',
      boulder(BASALT, [0.5, 0.39, 0.42], 30, roll, (mesh) => mesh.turn(20).move(0, 1.21, -0.02)),
      boulder(BASALT, [0.3, 0.24, 0.27], 16, roll, (mesh) => mesh.move(0, 0.82, -0.07)),
      chiselled(made(HIDE, crags), made(BASALT, rock([0.2, 0.19, 0.2], roll).move(0, 1.4, 0.24))),
    ),
    ...on('hips', chiselled(made(BASALT, rock([0.3, 0.16, 0.24], roll, 18).move(0, 0.62, -0.18)))),
  ];
}

export function limbs(name: string, sign: number, roll: Dice): Part[] {
  const stones = (material: Material, ...meshes: Mesh[]) => chiselled(made(material, meshes));
  const between = (from: Vec, to: Vec, reach: number) => (mesh: Mesh) => mesh.move(0, reach, 0).aim(from, to);
  const inFist = (mesh: Mesh) => mesh.turn(0, -14).move(0.61, 0, 0.38);
  const fingers = series(3, (i) => [
    rock([0.068, 0.125, 0.08], roll, 22)
      .turn(-12)
      .move(0.135 * (i - 1), 0.225, 0.185 - 0.02 * Math.abs(i - 1)),
    rock([0.064, 0.068, 0.125], roll, 18)
      .turn(-20)
      .move(0.122 * (i - 1), 0.1, 0.115),
  ]).flat();
  const thumb = rock([0.065, 0.12, 0.07], roll).turn(-25, 0, -12).move(-0.21, 0.19, 0.05);
  const toes = series(3, (i) =>
    rock([0.066, 0.07, 0.1], roll)
      .turn(10, 16 * i - 10)
      .move(0.19 + 0.12 * i, 0.05, 0.03),
  );
  const foot = [rock([0.2, 0.14, 0.23], roll, 18).move(0.3, 0.05, -0.17), ...toes].map((mesh) => mesh.floored());
  const spurs = [
    rock([0.08, 0.17, 0.09], roll).turn(-14, 0, -20).move(0.62, 1.6, 0),
    rock([0.06, 0.12, 0.07], roll).turn(-10, 0, -48).move(0.74, 1.53, 0.02),
  ];
  return onSide(
    sign,
    on(
      `${name}Arm`,
      boulder(HIDE, [0.24, 0.23, 0.26], 14, roll, (mesh) => mesh.move(0.57, 1.36, 0.04)),
      stones(HIDE, ...spurs),
      stones(BASALT, between(AT.shoulder, AT.elbow, 0.3)(rock([0.15, 0.26, 0.16], roll, 30))),
    ),
    on(
      `${name}Forearm`,
      boulder(HIDE, [0.175, 0.3, 0.195], 15, roll, between(AT.elbow, AT.wrist, 0.28)),
      stones(HIDE, rock([0.09, 0.16, 0.1], roll).turn(-45).move(0.7, 0.9, -0.12)),
    ),
    on(
      `${name}Hand`,
      boulder(HIDE, [0.2, 0.16, 0.17], 11, roll, (mesh) => inFist(mesh.move(0, 0.27, -0.02))),
      stones(GRANITE, ...[...fingers, thumb].map(inFist)),
    ),
    on(`${name}Thigh`, stones(BASALT, between(AT.hip, AT.knee, 0.13)(rock([0.17, 0.23, 0.18], roll, 32)))),
    on(`${name}Shin`, boulder(BASALT, [0.145, 0.19, 0.155], 10, roll, between(AT.knee, AT.ankle, 0.12))),
    on(`${name}Foot`, stones(HIDE, ...foot)),
  );
}
