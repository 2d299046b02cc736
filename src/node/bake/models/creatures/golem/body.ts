import { bothSides, closeUp, detailed, made, on, type Part, reshaped, smoothed, standIn } from '../../blueprint';
import { SOOT } from '../../finish/materials';
import { ALL_ROUND, ball, disc, form, hoop, lathe, patch } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { series } from '../../geometry/scalar';
import { box } from '../../geometry/solids';
import { stroke } from '../../geometry/strokes';
import { AT, CLAY, GLAZE, GREEN_FIRE, SLIP } from './anatomy';
import { head } from './head';

const JAR = form([
  [0.13, 0, 0, 0],
  [0.15, 0.14, 0.12, 0],
  [0.2, 0.195, 0.17, 0.005],
  [0.29, 0.222, 0.2, 0.012],
  [0.39, 0.215, 0.18, 0],
  [0.48, 0.21, 0.155, -0.01],
  [0.53, 0.17, 0.13, -0.01],
  [0.55, 0, 0, 0],
]);

/** Lays flat marks on the jar; their x is the way round it from the front. */
const onJar = (lift: number, ...marks: Mesh[][]) =>
  marks.flat().map((mesh) => mesh.warp(([x, y]) => JAR(x * 275, y, lift)));

function trunk(): Part[] {
  const sigil = (width: number) => [
    ...stroke(
      [-0.03, 0.345, 0, 0.375, 0.035, 0.345, 0, 0.305, -0.07, 0.35, 0, 0.425, 0.085, 0.35, 0.02, 0.272],
      width,
      2,
    ),
  ];
  const zigzag = stroke(series(25, (i) => [(i - 12) / 18.33, i % 2 ? 0.232 : 0.198]).flat(), 0.009);
  const cracks = [
    [-0.21, 0.5, -0.17, 0.45, -0.19, 0.41, -0.15, 0.37, -0.165, 0.32],
    [0.5, 0.5, 0.56, 0.44, 0.53, 0.39, 0.62, 0.35, 0.6, 0.3, 0.68, 0.26],
    [0.56, 0.44, 0.64, 0.45, 0.7, 0.41],
  ].flatMap((line) => stroke(line, 0.006));
  const atNeck = (mesh: Mesh) => made(GLAZE, mesh.scale(1, 1, 0.88).turn(9).move(0, 0.515, 0.012));
  return on(
    'chest',
    closeUp(smoothed(atNeck(hoop(0.168, 0.026, 14, 5)))),
    standIn(atNeck(lathe(7, [0.205, -0.02, 0.17, 0.03]))),
    smoothed(detailed(1.3, made(CLAY, patch(JAR, ALL_ROUND, [0.13, 0.55], 18, 16)))),
    smoothed(made(GLAZE, patch(JAR, ALL_ROUND, [0.185, 0.245], 18, 2, 0.006))),
    closeUp(detailed(4, made(SLIP, onJar(0.009, zigzag)), made(SOOT, onJar(0.003, sigil(0.03), cracks)))),
    detailed(4, made(GREEN_FIRE, onJar(0.006, sigil(0.016)))),
  );
}

function limbs(): Part[] {
  const fingers = series(3, (i) =>
    box(0.05, 0.095 - 0.012 * Math.abs(i - 1), 0.06)
      .turn(14)
      .move(0.054 * (i - 1), -0.185, -0.01),
  );
  const thumb = box(0.045, 0.09, 0.05).turn(10, 0, -32).move(-0.098, -0.1, -0.012);
  const hand = reshaped(
    (mesh) => mesh.turn(-10, 28).move(...AT.wrist),
    closeUp(made(CLAY, box(0.165, 0.145, 0.078).move(0, -0.075, 0), fingers, thumb)),
    closeUp(
      detailed(3, made(SLIP, disc(0.042, 0.032).move(0, -0.075, 0.041), disc(0.015, 0, 6).move(0, -0.075, 0.041))),
    ),
    standIn(made(CLAY, lathe(4, [0, -0.23, 0.11, -0.225, 0.125, 0, 0, 0]).turn(0, 45).scale(1, 1, 0.45))),
  );
  const foot = lathe(10, [0.088, 0, 0.09, 0.025, 0.07, 0.055, 0, 0.07]).scale(1, 1, 1.25).move(0.125, 0, 0.025);
  const toes = series(3, (i) => ball(0.027, 6, 4).move(0.08 + 0.045 * i, 0.027, 0.125 - 0.012 * Math.abs(i - 1)));
  return bothSides(
    on(
      'rightArm',
      smoothed(
        made(
          CLAY,
          ball(0.082, 10, 6).move(...AT.shoulder),
          lathe(8, [0.058, 0, 0.05, 0.13]).aim(AT.shoulder, AT.elbow),
        ),
      ),
    ),
    on(
      'rightArm',
      closeUp(smoothed(made(GLAZE, hoop(0.066, 0.012, 10, 4).move(0, 0.06, 0).aim(AT.shoulder, AT.elbow)))),
    ),
    on(
      'rightForearm',
      smoothed(
        made(CLAY, lathe(10, [0, -0.05, 0.042, -0.03, 0.055, 0.01, 0.07, 0.115, 0, 0.15]).aim(AT.elbow, AT.wrist)),
      ),
    ),
    on('rightHand', hand),
    on(
      'rightShin',
      smoothed(made(CLAY, lathe(10, [0.058, 0.03, 0.08, 0.09, 0.084, 0.15, 0.05, 0.21]).move(0.12, 0, 0.005))),
    ),
    on('rightFoot', smoothed(made(CLAY, foot), closeUp(made(CLAY, toes)))),
  );
}

export const body = (): Part[] => [...trunk(), ...head(), ...limbs()];
