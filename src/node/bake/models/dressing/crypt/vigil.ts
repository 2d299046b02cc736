import { type Blueprint, closeUp, detailed, made, standIn } from '../../blueprint';
import { BONE, dusty, worn } from '../../finish/materials';
import { ball, curve, hoop, lathe, tube } from '../../geometry/lofts';
import { cos, series, sin } from '../../geometry/scalar';
import { candle } from '../fire';
import { chain, pendant } from '../ironwork';

export function candles(): Blueprint {
  const wax = worn([196, 180, 144], 0.3, 0, 30, 0.1);
  const sticks = [
    [0, -0.03, 0.024, 0.2],
    [-0.065, 0, 0.02, 0.14],
    [0.06, 0.01, 0.022, 0.11],
    [-0.015, 0.055, 0.018, 0.07],
    [-0.15, 0.04, 0.019, 0.055],
    [0.135, -0.03, 0.016, 0.15],
    [0.18, 0.05, 0.02, 0.04],
  ];
  return {
    parts: sticks.flatMap(([x, z, radius, height], i) => {
      const run = ball(0.006, 4, 3)
        .scale(1, height * 45, 1)
        .move(0, 0.72 * height, radius);
      const pool = lathe(7, [2.3 * radius, 0, 2 * radius, 0.007, 0, 0.011]);
      const spilt = [pool, run.turn(0, 50 * i), run.turn(0, 50 * i - 110)].map((mesh) => mesh.move(x, 0, z));
      return [...candle([x, 0, z], radius, height), ...closeUp(made(wax, spilt))];
    }),
  };
}

export function bones(): Blueprint {
  const bone = dusty(BONE, 0.02);
  const shaft = lathe(5, [0, -0.11, 0.017, -0.1, 0.008, -0.075, 0.007, 0.075, 0.018, 0.098, 0, 0.11]);
  const ribs = series(6, (i) => {
    const size = sin(50 + 19 * i);
    const rib = curve(
      5,
      [0, 0.015, 0.03],
      [0.004, 0.085 * size, 0.04],
      [0.016, 0.1 * size, 0.085],
      [0.034, 0.045 * size, 0.125],
    );
    return tube(rib, (t) => 0.0075 - 0.004 * t, 4).move(-0.2 + 0.033 * i, 0, 0);
  });
  const spine = series(9, (i) =>
    lathe(5, [0, -0.013, 0.017, -0.01, 0.013, 0.01, 0, 0.013])
      .turn(0, 0, 90)
      .move(-0.23 + 0.031 * i, 0.016, 0.04 + 0.0006 * i * i),
  );
  const limbs = [
    shaft.turn(0, 18, 88).move(0.17, 0.017, 0.09),
    shaft.turn(0, -24, 78).move(0.19, 0.036, 0.08),
    shaft.turn(-24, 0, -16).move(0.3, 0.1, 0.065),
    shaft.scale(0.8).turn(0, 30, 90).move(-0.3, 0.014, 0.085),
  ];
  return {
    parts: [...detailed(2, made(bone, ribs)), ...detailed(1.5, made(bone, limbs)), ...closeUp(made(bone, spine))],
  };
}

/** Dark enough to stand out against a vault. */
const BLACKED = worn([44, 40, 42], 0.4, 0.6, 12);

export function chandelier(): Blueprint {
  const [radius, level] = [0.19, -0.5];
  const stay = tube(curve(3, [0, -0.19, 0.008], [0, -0.38, 0.07], [0, level, radius]), 0.006, 3);
  const ring = lathe(12, [radius, -0.024, radius + 0.012, 0, radius, 0.024, radius - 0.012, 0, radius, -0.024]);
  const pan = lathe(5, [0, -0.05, 0.01, 0.01, 0.03, 0.026, 0, 0.022]).move(0, level, radius);
  const lights = series(6, (i) =>
    candle([radius * sin(60 * i), level + 0.02, radius * cos(60 * i)], 0.012, 0.07 + 0.02 * sin(130 * i)),
  );
  return pendant(
    BLACKED,
    1.2,
    chain(BLACKED, [0, -0.02, 0], [0, -0.18, 0]),
    detailed(3, made(BLACKED, ring.move(0, level, 0))),
    closeUp(made(BLACKED, stay.turn(0, 30).around(3))),
    standIn(
      made(BLACKED, lathe(3, [0.009, 0, 0.009, 0.37]).aim([0, level, radius], [0, -0.18, 0]).turn(0, 30).around(3)),
    ),
    closeUp(made(BLACKED, pan.around(6), hoop(0.014, 0.007, 6, 3).move(0, -0.19, 0))),
    ...lights,
  );
}
