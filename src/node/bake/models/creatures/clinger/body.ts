import { bothSides, closeUp, detailed, made, on, type Part, smoothed, standIn } from '../../blueprint';
import { coated, glowing, worn } from '../../finish/materials';
import { ALL_ROUND, ball, curve, disc, form, patch, sheet, tube } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { cos, mix, ramp, series, sin } from '../../geometry/scalar';
import { add, type Vec } from '../../geometry/vector';
import { strand } from '../strand';

export const SHOULDER: Vec = [0.09, 0.43, 0.02];
export const ELBOW: Vec = [0.24, 0.31, 0.13];
export const EYE_HEIGHT = 0.59;
const WRIST: Vec = [0.19, 0.37, 0.28];

const SHROUD = coated(
  coated(worn([124, 176, 178], 0.2, 0, 7, 0.3), worn([58, 96, 136], 0.2, 0, 7), ({ point }) => ramp(0.35, 0, point[1])),
  glowing([84, 176, 200]),
  () => 0.12,
);
const HOLLOW = worn([34, 46, 78], 0.2, 0, 9, 0);
const TEARLIGHT = glowing([160, 222, 255]);

const GOWN = form([
  [0, 0.21, 0.23, -0.07],
  [0.07, 0.17, 0.17, -0.045],
  [0.22, 0.145, 0.13, -0.015],
  [0.4, 0.115, 0.1, 0.005],
  [0.54, 0.06, 0.06, 0.02],
]);
const HEAD = form([
  [0.44, 0, 0, 0.03],
  [0.46, 0.095, 0.085, 0.035],
  [0.52, 0.16, 0.135, 0.04],
  [0.59, 0.162, 0.142, 0.035],
  [0.67, 0.128, 0.12, 0.025],
  [0.725, 0.068, 0.07, 0.01],
  [0.75, 0, 0, 0],
]);

/** Lays a flat mark on the face, with its z as the lift. */
const onFace = (mesh: Mesh) => mesh.warp(([x, y, z]) => HEAD(x * 370, y, z));

function gown(): Part[] {
  const cloth = (columns: number, rows: number) =>
    sheet(columns, rows, (u, v) => {
      const fold = cos(7 * 360 * u + 70 * sin(200 * v));
      return GOWN(mix(...ALL_ROUND, u), mix(0.022 * (1 + fold), 0.54, v ** 1.3), 0.028 * fold * (1 - v) ** 1.4);
    });
  return on('body', closeUp(smoothed(made(SHROUD, cloth(42, 10)))), standIn(made(SHROUD, cloth(14, 3))));
}

function head(): Part[] {
  const eyeAt = (mesh: Mesh) => onFace(mesh.move(0.064, EYE_HEIGHT, 0)).pair();
  // The outer corners droop, and the brows climb to meet.
  const socket = sheet(14, 2, (u, v) => {
    const [x, y] = [0.04 * (1 - v) * cos(360 * u), 0.046 * (1 - v) * sin(360 * u)];
    return [x, Math.min(y, 0.024 - 0.5 * x), 0.005];
  });
  const brow = tube(
    curve(4, [-0.04, 0.078, 0], [-0.005, 0.052, 0.002], [0.042, 0.032, 0]),
    (t) => 0.003 + 0.004 * sin(180 * t),
    4,
  );
  const mouth = tube(
    curve(6, [-0.03, 0.506, 0.002], [-0.014, 0.521, 0.002], [0.014, 0.521, 0.002], [0.03, 0.506, 0.002]),
    0.006,
    4,
  );
  const tear = ball(0.011, 6, 4)
    .warp(([x, y, z]) => [x * (1 - 50 * y), 1.9 * y, z])
    .move(0.086, 0.522, 0.004);
  return [
    ...on(
      'head',
      smoothed(detailed(1.5, made(SHROUD, patch(HEAD, ALL_ROUND, [0.44, 0.75], 20, 18)))),
      strand(
        SHROUD,
        [
          [0, 0.69, 0.015],
          [0.01, 0.78, -0.02],
          [0.08, 0.81, -0.07],
          [0.15, 0.75, -0.1],
          [0.16, 0.68, -0.1],
        ],
        [0.07, 0.036, 0.02, 0.012, 0],
        3,
      ),
      smoothed(
        closeUp(detailed(3, made(HOLLOW, eyeAt(brow)), made(TEARLIGHT, onFace(tear)))),
        detailed(4, made(HOLLOW, onFace(mouth))),
      ),
    ),
    ...on('lids', detailed(6, made(HOLLOW, eyeAt(socket)))),
    ...on(
      'eyes',
      detailed(
        6,
        made(TEARLIGHT, eyeAt(disc(0.019, 0, 10).move(-0.006, -0.008, 0.01))),
        closeUp(made(TEARLIGHT, eyeAt(disc(0.006, 0, 6).move(0.02, -0.022, 0.009)))),
      ),
    ),
  ];
}

function arms(): Part[] {
  const palm = ball(0.045, 8, 5)
    .scale(0.55, 1, 1.1)
    .turn(0, -35)
    .move(...add(WRIST, [-0.012, 0.004, 0.02]));
  const fingers = series(3, (i) => {
    const spread = 0.028 * (i - 1);
    const path = curve(
      4,
      add(WRIST, [-0.02, spread, 0.03]),
      add(WRIST, [-0.05, 1.5 * spread, 0.075]),
      add(WRIST, [-0.09, 1.7 * spread - 0.01, 0.085]),
    );
    return [tube(path, 0.014, 6), ball(0.014, 6, 4).move(...path[4])];
  });
  const sleeve = sheet(6, 2, (u, v) =>
    add(curve(6, ELBOW, [0.235, 0.325, 0.21], WRIST)[Math.round(6 * u)], [
      0,
      (v - 1) * (0.1 - 0.06 * u + 0.025 * cos(1080 * u)),
      0,
    ]),
  );
  return bothSides(
    on('rightArm', strand(SHROUD, [SHOULDER, [0.18, 0.36, 0.06], ELBOW], [0.05, 0.036, 0.03])),
    on('rightForearm', strand(SHROUD, [ELBOW, [0.235, 0.325, 0.21], WRIST], [0.03, 0.026, 0.022])),
    on(
      'rightForearm',
      smoothed(
        made(SHROUD, palm),
        closeUp(made(SHROUD, ball(0.031).move(...ELBOW), fingers.flat(), sleeve, sleeve.lining(0.002))),
      ),
    ),
  );
}

export const body = (): Part[] => [...gown(), ...head(), ...arms()];
