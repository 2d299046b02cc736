import { bothSides, closeUp, detailed, made, on, type Part, reshaped, smoothed, supple } from '../../blueprint';
import { BONE, coated, glowing, worn } from '../../finish/materials';
import { hoop, lathe, sheet } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { dice, noise } from '../../geometry/noise';
import { cos, mix, ramp, series, sin } from '../../geometry/scalar';
import { carve, fuse, limb, lump, sculpt, symmetric } from '../../geometry/sculpt';
import { add, along, type Vec } from '../../geometry/vector';
import { blob, horn, slitEye, spike, twoSided } from '../features';
import { arm, DEEP_LIGHT, FLESH, PALE } from './flesh';

export const EYE: Vec = [0.3, 0.56, 0.36];
export const BEAK: Vec = [0, 0.25, 0.44];
/** The way that each arm reaches, in degrees to the right. */
export const ARMS = [38, -38, 84, -84, 135, -135];
const GOLDEN = glowing([255, 176, 36], 0.9);
const HORNY = worn([60, 40, 36], 0.8, 0, 9, 1.2);

const bulk = fuse(
  0.16,
  lump([0, 0.36, 0.08], [0.44, 0.42, 0.42]),
  lump([0, 0.98, -0.2], [0.47, 0.46, 0.48]),
  limb([0, 1.1, -0.26], [0, 1.58, -0.56], 0.32, 0.05),
  lump([0, 0, 0], [0.56, 0.14, 0.56]),
);

/** Where a ray from inside the mantle comes out. */
function surface(from: Vec, way: Vec): Vec {
  let point = from;
  while (bulk(point) < 0) point = along(point, way, 0.005);
  return point;
}

function mantle(): Part[] {
  const features = fuse(
    0.06,
    bulk,
    lump(add(EYE, [-0.02, 0, -0.04]), [0.17, 0.17, 0.15]),
    limb([0.1, 0.6, 0.48], [0.42, 0.76, 0.34], 0.04, 0.06),
    limb([0, 0.45, 0.47], [0, 0.95, 0.26], 0.04),
  );
  const field = symmetric(carve(0.05, features, lump([0, 0.25, 0.54], [0.17, 0.17, 0.14])));
  const furrowed = (point: Vec) =>
    field(point) +
    0.008 * noise(point, 7) +
    0.016 * ramp(0.7, 0.95, point[1]) * Math.cos(9 * Math.atan2(point[0], point[2] + 0.25));
  const hide = coated(FLESH, PALE, ({ point: [x, y, z] }) => ramp(0.3, 0.14, Math.hypot(x, y - 0.25, z - 0.45)));
  const skin = sculpt(furrowed, [-0.72, -0.27, -0.82], [0.72, 1.76, 0.72], 0.03).floored(-0.03);
  const lamps = series(8, (i) => {
    const [yaw, climb] = [i < 4 ? 20 : 48, 20 * (i % 4)];
    const size = 0.04 - 0.005 * (i % 4);
    return blob(surface([0, 0.98, -0.2], [sin(yaw), sin(climb), cos(yaw) * cos(climb)]), [size, size, size], 6).pair();
  });
  const roll = dice(5);
  const barnacles = series(12, () => {
    const way: Vec = [roll(-1, 1), roll(-0.3, 0.6), roll(-1, 0.1)];
    const seat = surface([0, 0.9, -0.2], way);
    return lathe(6, [0.06, -0.03, 0.03, 0.04, 0, 0.01]).scale(roll(0.6, 1.1)).aim(seat, add(seat, way));
  });
  const fin = (u: number, v: number): Vec => [
    mix(0.36, 0.02, u ** 1.5) + v * sin(180 * u ** 1.3) * (0.36 + 0.04 * cos(1800 * u)),
    mix(1, 1.62, u) + 0.1 * v,
    mix(-0.28, -0.57, u) + 0.04 * v * sin(900 * u),
  ];
  const webbed = coated(FLESH, PALE, ({ point }) => ramp(0.4, 0.7, Math.abs(point[0])));
  return supple(
    ([, y]) => (y > 1.15 ? 'peak' : y > 0.8 ? 'mantle' : 'body'),
    smoothed(made(hide, skin), detailed(2.5, made(DEEP_LIGHT, lamps.flat()))),
    closeUp(made(BONE, barnacles)),
    smoothed(detailed(1.5, made(webbed, sheet(20, 3, fin).pair().flatMap(twoSided)))),
  );
}

function face(): Part[] {
  const placed = (mesh: Mesh) =>
    mesh
      .scale(0.115)
      .turn(0, 0, 102)
      .turn(0, 30)
      .move(...add(EYE, [0.04, 0, 0.075]));
  const lid = placed(hoop(1.05, 0.18, 14, 5).turn(90));
  const teeth = series(12, (i) => {
    const [x, y] = [cos(30 * i + 15), sin(30 * i + 15)];
    return spike(add(BEAK, [0.18 * x, 0.18 * y, 0.02]), add(BEAK, [0.11 * x, 0.11 * y, 0.13]), 0.026);
  });
  return [
    ...bothSides(on('eyes', slitEye(GOLDEN, placed)), on('body', closeUp(smoothed(detailed(2, made(FLESH, lid)))))),
    ...on(
      'body',
      closeUp(detailed(2, made(BONE, teeth))),
      detailed(2, made(BONE, horn(0.05, [0.38, 0.76, 0.34], [0.5, 0.84, 0.3], [0.54, 1, 0.2]).pair())),
    ),
    ...on('upperBeak', detailed(3, made(HORNY, horn(0.09, [0, 0.3, 0.38], [0, 0.33, 0.56], [0, 0.18, 0.66])))),
    ...on('lowerBeak', detailed(3, made(HORNY, horn(0.075, [0, 0.19, 0.38], [0, 0.14, 0.52], [0, 0.21, 0.6])))),
  ];
}

function arms(): Part[] {
  return ARMS.flatMap((yaw, i) => {
    const height = [0.3, 0.78, 0.5][i >> 1] + 0.07 * (i % 2);
    const course: Vec[] = [
      [0, 0.2, 0.32],
      [0, 0.08, 0.6],
      [0, 0.16, 0.8],
      [0, 0.75 * height, 0.84],
      [0, height, 0.74],
      [0, 0.8 * height, 0.66],
    ];
    return reshaped((mesh) => mesh.turn(0, yaw), on(`arm${i}`, arm(course, 0.13, i < 4 ? 11 : 0, 6)));
  });
}

export const body = (): Part[] => [...mantle(), ...face(), ...arms()];
