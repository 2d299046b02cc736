import { closeUp, detailed, made, on, type Part, smoothed, supple } from '../../blueprint';
import { BONE, coated, glowing, worn } from '../../finish/materials';
import { hoop } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { noise } from '../../geometry/noise';
import { cos, ramp, series, sin } from '../../geometry/scalar';
import { carve, fuse, limb, lump, sculpt } from '../../geometry/sculpt';
import type { Vec } from '../../geometry/vector';
import { blob, horn, slitEye, spike } from '../features';
import { strand } from '../strand';

export const MAW: Vec = [0, 0.43, 0.08];
/** The centre and radius of each eye. */
export const EYES: [Vec, number][] = [
  [[-0.02, 0.635, 0.145], 0.066],
  [[0.135, 0.6, 0.11], 0.042],
  [[-0.16, 0.56, 0.105], 0.046],
  [[0.085, 0.745, 0.085], 0.034],
  [[-0.13, 0.72, 0.075], 0.028],
  [[0.29, 0.68, 0.05], 0.032],
  [[-0.3, 0.41, 0.055], 0.034],
  [[0.21, 0.43, 0.07], 0.026],
  [[0.1, 0.21, 0.05], 0.025],
];
/** Where it fills the joints of the masonry: from x, y to x, y. */
const SEAMS = [
  [-0.36, 0.8, 0.1, 0.8],
  [-0.4, 0.64, 0.41, 0.65],
  [-0.41, 0.42, 0.38, 0.44],
  [-0.15, 0.23, 0.3, 0.23],
  [0.1, 0.88, 0.1, 0.7],
  [-0.24, 0.86, -0.24, 0.45],
  [0.3, 0.8, 0.3, 0.62],
];
/** Each drip's x, and the heights that it runs between. */
const DRIPS = [
  [-0.38, 0.64, 0.52],
  [-0.31, 0.42, 0.17],
  [-0.2, 0.45, 0.28],
  [-0.09, 0.35, 0.02],
  [0.02, 0.3, 0.13],
  [0.13, 0.4, 0.02],
  [0.27, 0.23, 0.1],
  [0.35, 0.44, 0.31],
  [0.39, 0.65, 0.54],
];

const TAR = coated(worn([62, 48, 84], 1, 0.25, 6, 0.6), worn([62, 108, 98], 1, 0.4, 6), ({ normal, point }) =>
  ramp(0, 1, normal[1] + 0.4 * noise(point, 6)),
);
const BILE = coated(glowing([120, 110, 10], 0.7), glowing([206, 240, 56], 0.9), ({ normal }) =>
  ramp(0.35, 0.85, normal[2]),
);

function ooze(grain: number): Mesh {
  const mass = fuse(
    0.05,
    lump([-0.01, 0.58, 0], [0.22, 0.22, 0.14]),
    lump([0, 0.41, 0], [0.19, 0.14, 0.165]),
    lump([0, 0, 0.03], [0.26, 0.035, 0.14]),
    ...EYES.map(([[x, y, z], radius]) => lump([x, y, z - 1.35 * radius], [1.45 * radius, 1.45 * radius, 1.3 * radius])),
    ...SEAMS.map(([x, y, toX, toY]) => limb([x, y, 0.01], [toX, toY, 0.01], 0.021)),
    ...DRIPS.map(([x, top, end]) =>
      fuse(0.04, limb([x, top, 0.025], [x, end, 0.02], 0.022, 0.012), lump([x, end, 0.025], [0.024, 0.034, 0.026])),
    ),
  );
  const gaping = carve(0.025, mass, lump([0, 0.43, 0.17], [0.125, 0.075, 0.1]));
  return sculpt(
    (point) => gaping(point) + 0.004 * noise(point, 11),
    [-0.5, -0.09, -0.22],
    [0.5, 0.96, 0.26],
    grain,
  ).warp(([x, y, z]) => [x, Math.max(y, 0), Math.max(z, -0.01)]);
}

/** Three barbed tongues, at their full stretch. */
function lashes(): Part[] {
  return [-1, 0, 1].flatMap((side) => {
    const [x, y, z] = [0.13 * side, side ? 0.36 : 0.5, side ? 0.3 : 0.34];
    const tongue = strand(TAR, [MAW, [x, y - 0.02, 0.6 * z], [0.8 * x, y + 0.06, z]], [0.05, 0.028, 0.02]);
    const barb = horn(0.022, [0.8 * x, y + 0.055, z - 0.01], [0.6 * x, y + 0.07, z + 0.05], [0.3 * x, y, z + 0.09]);
    return [...tongue, ...closeUp(made(BONE, barb))];
  });
}

export function body(): Part[] {
  const teeth = series(12, (i) => {
    const [x, y] = [cos(30 * i + 15), sin(30 * i + 15)];
    return spike([0.115 * x, 0.43 + 0.075 * y, 0.14 - 0.025 * Math.abs(x)], [0.085 * x, 0.43 + 0.015 * y, 0.16], 0.014);
  });
  const eyes = EYES.flatMap(([at, radius], i) => {
    const placed = (mesh: Mesh) =>
      mesh
        .scale(radius)
        .turn(0, 90 * at[0], 50 * sin(130 * i))
        .move(...at);
    const lid = closeUp(smoothed(detailed(1.5, made(TAR, placed(hoop(1.05, 0.2, 10, 4).turn(90))))));
    return [...on(`eye${i}`, slitEye(BILE, placed)), ...on('body', lid)];
  });
  return [
    ...supple(([, y, z]) => (z > 0.045 && y > 0.12 ? 'body' : 'stain'), smoothed(made(TAR, ooze(0.014)))),
    ...on('body', closeUp(detailed(4, made(BONE, teeth)))),
    ...on(
      'eyes',
      detailed(
        3,
        made(
          coated(BILE, TAR, ({ point: [x, y] }) => ramp(0, 0.06, Math.hypot(0.6 * x, y - MAW[1]))),
          blob(MAW, [0.095, 0.05, 0.02]),
        ),
      ),
    ),
    ...on('lash', lashes()),
    ...eyes,
  ];
}
