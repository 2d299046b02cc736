import { closeUp, detailed, made, moved, on, type Part, reshaped, smoothed, standIn, supple } from '../../blueprint';
import { BONE, coated, glowing, worn } from '../../finish/materials';
import { sheet, tube } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { cos, graph, mix, ramp, series, sin } from '../../geometry/scalar';
import { carve, fuse, limb, lump, sculpt, symmetric } from '../../geometry/sculpt';
import type { Vec } from '../../geometry/vector';
import { blob, horn, slitEye, spike, twoSided } from '../features';
import { BELLY, CREST, DARK_SCALE, fin, GIRTH, SCALE, scales, type Trunk } from './hide';

export const SKULL: Vec = [0, 0.55, 0.14];
const GULLET = worn([170, 60, 70], 0.8, 0, 12);
const VENOM = glowing([255, 196, 40]);

/** By run: the centre's y and z, the degrees of climb, and the radius. */
const COURSE = graph([
  [0, GIRTH, -0.15, 0, GIRTH],
  [0.15, 0.205, -0.04, 18, 0.185],
  [0.3, 0.27, 0.06, 52, 0.155],
  [0.45, 0.39, 0.1, 80, 0.125],
  [0.6, 0.52, 0.12, 66, 0.105],
  [0.7, 0.57, 0.16, 40, 0.05],
]);

const trunk: Trunk = (angle, run, lift) => {
  const [y, z, climb, girth] = COURSE(run);
  const radius = girth - 0.006 + lift;
  return [radius * sin(angle), y + radius * cos(angle) * cos(climb), z - radius * cos(angle) * sin(climb)];
};

function neck(): Part[] {
  const skin = (columns: number, rows: number) => sheet(columns, rows, (u, v) => trunk(-360 * u, 0.7 * v, 0));
  const farHide = coated(SCALE, BELLY, ({ normal }) => ramp(0.4, 0.9, normal[2]));
  return supple(
    ([, y, z]) => (z < -0.06 ? 'root' : y < 0.36 ? 'body' : 'neck'),
    closeUp(smoothed(detailed(2, made(DARK_SCALE, skin(14, 10))))),
    standIn(made(farHide, skin(7, 4))),
    scales(trunk, 0.07, 6),
    closeUp(fin(trunk, 0.16, 0.08), fin(trunk, 0.42, 0.08)),
  );
}

/** A ribbed fan behind the right jaw. */
function frill(): Part[] {
  const fan = (u: number, v: number): Vec => {
    const reach = 0.07 + v * (0.15 + 0.028 * cos(1440 * u));
    return [reach * sin(mix(28, 132, u)), reach * cos(mix(28, 132, u)), -0.07 * v];
  };
  const ribs = series(5, (i) => spike(fan(i / 4, 0), fan(i / 4, 1.25), 0.014));
  return [
    ...closeUp(made(CREST, twoSided(sheet(16, 2, fan))), detailed(2, made(BONE, ribs))),
    ...standIn(made(CREST, twoSided(sheet(2, 1, fan)))),
  ];
}

/** About the skull's own origin. */
function head(): Part[] {
  const bone = fuse(
    0.04,
    lump([0, 0.015, 0.04], [0.115, 0.075, 0.12]),
    lump([0.08, -0.015, 0.04], [0.062, 0.048, 0.085]),
    limb([0.04, 0.008, 0.1], [0.024, 0.008, 0.255], 0.048, 0.031),
    limb([0.04, 0.052, 0.185], [0.105, 0.095, 0.07], 0.013, 0.02),
  );
  const hollowed = carve(
    0.012,
    bone,
    lump([0.092, 0.04, 0.155], [0.034, 0.026, 0.04]),
    lump([0.028, 0.026, 0.283], [0.012, 0.01, 0.016]),
  );
  const skull = sculpt(symmetric(hollowed), [-0.19, -0.1, -0.13], [0.19, 0.16, 0.33], 0.01);
  const mandible = fuse(
    0.04,
    limb([0.075, -0.055, 0.04], [0.022, -0.135, 0.235], 0.032, 0.018),
    lump([0, -0.085, 0.08], [0.07, 0.032, 0.1]),
  );
  const jaw = sculpt(symmetric(mandible), [-0.15, -0.2, -0.08], [0.15, 0.02, 0.3], 0.012);
  const fangs = horn(0.015, [0.042, -0.01, 0.24], [0.047, -0.055, 0.262], [0.044, -0.115, 0.245]).pair();
  const teeth = series(4, (i) => {
    const [x, y, z] = [0.026 + 0.012 * i, -0.125 + 0.019 * i, 0.23 - 0.036 * i];
    return spike([x, y, z], [x, y + 0.04, z], 0.008).pair();
  });
  const horns = horn(0.026, [0.09, 0.085, 0.09], [0.125, 0.13, 0.02], [0.13, 0.21, -0.03]).pair();
  const plates = series(4, (i) => blob([0, 0.042 + 0.014 * i, 0.235 - 0.055 * i], [0.02 + 0.008 * i, 0.014, 0.04], 6));
  const tongue = tube(
    [
      [0, -0.06, 0.08],
      [0.003, -0.075, 0.2],
      [0.004, -0.06, 0.27],
      [0.028, -0.07, 0.32],
    ],
    (t) => 0.011 * (1 - t * t),
    4,
  );
  const eye = (side: number) =>
    slitEye(VENOM, (mesh: Mesh) =>
      mesh.scale(0.034, 0.027, 0.03).turn(0, 38).move(0.078, 0.038, 0.143).scale(side, 1, 1),
    );
  const upper = coated(
    coated(SCALE, BELLY, ({ normal }) => ramp(-0.1, -0.5, normal[1])),
    GULLET,
    ({ normal }) => ramp(-0.8, -0.95, normal[1]),
  );
  const lower = coated(BELLY, GULLET, ({ normal }) => ramp(0.5, 0.9, normal[1]));
  return [
    ...on(
      'head',
      smoothed(detailed(1.6, made(upper, skull))),
      detailed(2.5, made(BONE, horns), closeUp(made(BONE, fangs))),
      closeUp(made(DARK_SCALE, plates)),
    ),
    ...on('jaw', smoothed(detailed(1.4, made(lower, jaw))), closeUp(detailed(4, made(BONE, teeth.flat())))),
    ...on('tongue', closeUp(detailed(3, made(CREST, tongue.pair())))),
    ...on(
      'frill',
      frill(),
      reshaped((mesh) => mesh.scale(-1, 1, 1), frill()),
    ),
    ...on('eyes', eye(1), eye(-1)),
  ];
}

export const body = (): Part[] => [...neck(), ...moved(SKULL, head())];
