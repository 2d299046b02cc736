import { type Blueprint, chiselled, closeUp, detailed, made, moved, reshaped } from '../../blueprint';
import { BRASS, IRON, OAK, STEEL } from '../../finish/materials';
import { curve, lathe, stud, tube } from '../../geometry/lofts';
import { dice } from '../../geometry/noise';
import { cos, ramp, series, sin, trace } from '../../geometry/scalar';
import { blade, box } from '../../geometry/solids';
import type { Vec } from '../../geometry/vector';
import { heated } from '../fire';
import { WROUGHT } from './palette';

/** Its head is at the origin, and its haft runs down. */
const hammer = (size: number, haft: number) => [
  ...made(STEEL, box(size, 0.45 * size, 0.42 * size)),
  ...detailed(2, made(OAK, lathe(5, [0, -haft, 0.013, -haft, 0.009, 0.28 * size, 0, 0.28 * size]))),
];

export function tools(): Blueprint {
  const rail = 1.05;
  const tong = tube(
    curve(8, [0.004, 0, 0], [0.028, -0.05, 0], [0, -0.11, 0], [-0.026, -0.24, 0], [-0.036, -0.42, 0]),
    0.008,
    4,
  );
  const scoop = blade([-0.05, -0.07, 0.05, -0.07, 0.045, 0.04, 0, 0.07, -0.045, 0.04], 0.012, 0.8).move(0, -0.45, 0);
  const shoe = tube(
    trace(7, (t): Vec => [0.036 * sin(40 + 280 * t), 0.043 * cos(40 + 280 * t), 0]),
    0.009,
    4,
  );
  const pegs = [-0.3, 0.3].map((x) => stud(0.014).move(x, rail, 0.028));
  return {
    parts: [
      ...made(OAK, box(0.68, 0.07, 0.028).move(0, rail, 0.014)),
      ...closeUp(
        made(BRASS, pegs),
        made(
          IRON,
          [-0.14, 0, 0.14].map((x) => shoe.move(x, x ? 1.19 : 1.23, 0.01)),
        ),
      ),
      ...moved([-0.22, rail + 0.035, 0.052], hammer(0.12, 0.46)),
      ...moved([0.12, rail + 0.025, 0.046], hammer(0.08, 0.27)),
      ...moved(
        [-0.05, rail + 0.03, 0.04],
        detailed(2, made(WROUGHT, tong.pair())),
        closeUp(made(BRASS, stud(0.014).move(0, -0.11, 0.006))),
      ),
      ...moved(
        [0.24, rail, 0.038],
        detailed(2, made(WROUGHT, scoop, lathe(4, [0.008, -0.4, 0.008, 0, 0.018, 0.016, 0, 0.036]))),
      ),
    ],
  };
}

export function anvil(): Blueprint {
  const waist = lathe(4, [0.115, 0.06, 0.11, 0.078, 0.055, 0.105, 0.05, 0.135, 0.095, 0.175])
    .turn(0, 45)
    .scale(1.15, 1, 0.6);
  const horn = tube(
    curve(4, [0.06, 0.182, 0], [0.14, 0.19, 0], [0.21, 0.205, 0]),
    (t) => 0.03 * (1 - t ** 1.6) + 0.002,
    8,
  );
  const bar = box(0.17, 0.012, 0.024).turn(0, -22).move(-0.04, 0.222, 0.005);
  return {
    parts: [
      ...made(OAK, lathe(10, [0.135, 0, 0.126, 0.054, 0.118, 0.06, 0, 0.06])),
      ...closeUp(made(WROUGHT, lathe(10, [0.136, 0.018, 0.133, 0.04, 0.126, 0.042]))),
      ...detailed(
        2,
        chiselled(made(WROUGHT, waist, box(0.22, 0.046, 0.084).move(-0.035, 0.193, 0))),
        made(WROUGHT, horn),
      ),
      ...detailed(
        2,
        made(
          heated(WROUGHT, ([x]) => ramp(-0.13, 0.04, x)),
          bar,
        ),
      ),
      ...reshaped((mesh) => mesh.turn(0, 0, 168).move(-0.19, 0.024, 0.07), hammer(0.07, 0.18)),
    ],
  };
}

/** Dull iron, so as to be nothing like the gold that is picked up. */
export function ingots(): Blueprint {
  const roll = dice(15);
  const ingot = lathe(4, [0.052, 0, 0.043, 0.038, 0.037, 0.042, 0, 0.042]).turn(0, 45).scale(1, 1, 1.7);
  const laid = (row: number, i: number) =>
    ingot.turn(0, roll(-5, 5)).move(-0.3 + 0.04 * row + 0.08 * i, 0.042 * row, 0.076);
  const stack = [4, 3, 2, 1].flatMap((count, row) => series(count, (i) => laid(row, i)));
  const rods = series(5, (i) =>
    tube(
      [
        [0.17 + 0.02 * i, 0.02, 0.09],
        [0.14 + 0.035 * i, roll(0.3, 0.42), roll(0.03, 0.06)],
      ],
      0.008,
      4,
    ),
  );
  const pail = lathe(10, [0.058, 0, 0.066, 0.15, 0.072, 0.155, 0.072, 0.17, 0.06, 0.17, 0.056, 0.1, 0, 0.1]).move(
    0.21,
    0,
    0.076,
  );
  return {
    parts: [...chiselled(made(WROUGHT, stack)), ...made(IRON, pail), ...detailed(2, made(STEEL, rods))],
  };
}
