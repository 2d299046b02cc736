import { type Blueprint, closeUp, detailed, made, smoothed } from '../../blueprint';
import { lathe } from '../../geometry/lofts';
import { cos, series, sin } from '../../geometry/scalar';
import { carve, fuse, limb, lump, sculpt, symmetric } from '../../geometry/sculpt';
import type { Vec } from '../../geometry/vector';
import { leaf } from '../foliage';
import { GREENERY, MARBLE, SANDSTONE } from './palette';

/** On a socle, with blank eyes and no arms, so that it is never taken for a creature. */
export function bust(): Blueprint {
  const skull = fuse(
    0.012,
    lump([0, 0.325, 0], [0.05, 0.056, 0.058]),
    lump([0, 0.288, 0.018], [0.038, 0.046, 0.038]),
    lump([0, 0.26, 0.036], [0.022, 0.018, 0.02]),
    limb([0.008, 0.329, 0.051], [0.032, 0.329, 0.041], 0.005),
  );
  const face = fuse(
    0.004,
    carve(
      0.006,
      skull,
      lump([0.021, 0.315, 0.058], [0.014, 0.008, 0.013]),
      lump([0, 0.275, 0.06], [0.016, 0.003, 0.012]),
    ),
    limb([0, 0.324, 0.054], [0, 0.296, 0.063], 0.005, 0.008),
    lump([0.05, 0.308, 0], [0.006, 0.015, 0.01]),
  );
  const chest = fuse(
    0.025,
    limb([0, 0.2, -0.008], [0, 0.28, -0.002], 0.027),
    lump([0, 0.145, 0], [0.078, 0.066, 0.05]),
    limb([0, 0.185, -0.008], [0.092, 0.168, -0.008], 0.03),
  );
  const head = sculpt(symmetric(face), [-0.07, 0.21, -0.07], [0.07, 0.395, 0.085], 0.0035);
  const body = sculpt(symmetric(chest), [-0.14, 0.06, -0.07], [0.14, 0.32, 0.075], 0.007);
  const onBrow = (angle: number, lift: number): Vec => [0.054 * sin(angle), 0.348 + lift, 0.06 * cos(angle)];
  const wreath = series(10, (i) => {
    const angle = 125 - 22 * (i >> 1);
    return leaf(onBrow(angle, 0), onBrow(angle - 32, i % 2 ? 0.022 : -0.008), 0.016, [
      sin(angle),
      0.2,
      cos(angle),
    ]).pair();
  });
  return {
    parts: [
      ...smoothed(detailed(2.6, made(MARBLE, head)), detailed(1.5, made(MARBLE, body))),
      ...detailed(1.2, made(SANDSTONE, lathe(10, [0.072, 0, 0.072, 0.022, 0.04, 0.038, 0.032, 0.07, 0.048, 0.1]))),
      ...closeUp(detailed(3, made(GREENERY, wreath.flat()))),
    ],
  };
}
