import { type Blueprint, made } from '../blueprint';
import { BONE, coated, dusty, worn } from '../finish/materials';
import { curve, lathe, tube } from '../geometry/lofts';
import { ramp, series } from '../geometry/scalar';
import { carve, fuse, limb, lump, sculpt, symmetric } from '../geometry/sculpt';

export function urn(): Blueprint {
  const clay = dusty(worn([132, 98, 76], 0.25, 0, 14), 0.08);
  const foot = [0.055, 0, 0.055, 0.012, 0.036, 0.028, 0.07, 0.07, 0.095, 0.125, 0.099, 0.145];
  const neck = [
    0.094, 0.185, 0.074, 0.212, 0.046, 0.228, 0.046, 0.245, 0.062, 0.258, 0.04, 0.272, 0.01, 0.28, 0.016, 0.292, 0,
    0.298,
  ];
  const band = lathe(14, [0.099, 0.145, 0.103, 0.15, 0.1, 0.18, 0.094, 0.185]);
  const handle = tube(curve(6, [0.09, 0.17, 0], [0.128, 0.2, 0], [0.11, 0.245, 0], [0.045, 0.238, 0]), 0.009);
  return {
    parts: [
      ...made(clay, lathe(14, foot), lathe(14, neck), handle.pair()),
      ...made(worn([68, 92, 96], 0.55, 0, 20), band),
    ],
  };
}

export function skulls(): Blueprint {
  const hollows = [lump([0.021, 0.052, 0.055], [0.016, 0.015, 0.022]), lump([0, 0.033, 0.062], [0.007, 0.011, 0.016])];
  const bone = fuse(
    0.012,
    lump([0, 0.064, -0.004], [0.047, 0.046, 0.058]),
    lump([0, 0.028, 0.034], [0.027, 0.02, 0.027]),
    limb([0.032, 0.036, 0.042], [0.042, 0.04, 0.01], 0.008, 0.005),
  );
  const teeth = series(3, (i) =>
    limb([0.005 + 0.008 * i, 0.016, 0.055 - 0.002 * i * i], [0.005 + 0.008 * i, 0.004, 0.055 - 0.002 * i * i], 0.004),
  );
  const skull = sculpt(
    symmetric(fuse(0.001, carve(0.005, bone, ...hollows), ...teeth)),
    [-0.06, -0.01, -0.075],
    [0.06, 0.125, 0.08],
    0.003,
  );
  const stained = coated(BONE, worn([92, 74, 58], 0.1, 0, 20), ({ ridge }) => ramp(0, -0.25, ridge));
  const thigh = lathe(6, [0, -0.125, 0.016, -0.115, 0.008, -0.09, 0.007, 0.09, 0.017, 0.113, 0, 0.125]);
  return {
    parts: made(
      stained,
      skull.turn(0, -22).move(-0.06, 0, 0),
      skull.turn(0, 18).move(0.058, 0, 0.005),
      skull.turn(-6, 4, 10).move(0.006, 0.088, -0.012),
      thigh.turn(0, 8, 90).move(0, 0.016, 0.1),
    ),
  };
}
