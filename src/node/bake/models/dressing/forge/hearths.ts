import { type Blueprint, chiselled, closeUp, detailed, made, moved, on, reshaped, standIn } from '../../blueprint';
import { BRASS, LEATHER, OAK } from '../../finish/materials';
import { curve, lathe, sheet, stud, tube } from '../../geometry/lofts';
import { dice } from '../../geometry/noise';
import { cos, mix, pulse, ramp, series, sin } from '../../geometry/scalar';
import { blade, box } from '../../geometry/solids';
import { rooted } from '../../motion/skeleton';
import { coals, heated, MOLTEN } from '../fire';
import { pouring } from '../pour';
import { BASALT, FIREBRICK, WROUGHT } from './palette';

export function brazier(): Blueprint {
  const hot = heated(WROUGHT, ([, y]) => 0.35 * ramp(0.84, 0.91, y));
  const slat = tube(
    curve(2, [0, 0.775, 0.032], [0, 0.86, 0.066], [0, 0.905, 0.078]),
    (t) => mix(0.01, 0.003, t ** 3),
    3,
  );
  const basket = [
    ...made(hot, slat.around(8), lathe(8, [0.064, 0.846, 0.078, 0.85, 0.08, 0.866, 0.064, 0.866])),
    ...made(WROUGHT, lathe(8, [0, 0.71, 0.014, 0.755, 0.048, 0.775, 0.048, 0.788, 0, 0.788])),
    ...detailed(3, made(MOLTEN, lathe(8, [0.028, 0.785, 0.058, 0.86]))),
    ...moved([0, 0.86, 0], coals(0.06, dice(3))),
  ];
  const struts = [
    tube(
      [
        [0, 0.63, 0],
        [0, 0.77, 0.12],
      ],
      0.012,
      4,
    ),
    tube(
      [
        [0, 0.85, 0],
        [0, 0.855, 0.06],
      ],
      0.011,
      4,
    ),
  ];
  const bolts = [0.62, 0.89].flatMap((y) => stud(0.01).move(0.026, y, 0.018).pair());
  return {
    parts: [
      ...made(WROUGHT, box(0.09, 0.32, 0.02).move(0, 0.755, 0.008), struts),
      ...closeUp(made(BRASS, bolts)),
      ...moved([0, 0, 0.13], basket),
    ],
  };
}

export function furnace(): Blueprint {
  const [sill, spring] = [0.58, 0.71];
  const arch = series(7, (i) =>
    lathe(1, [0.2, 0, 0.195, 0.07, 0.135, 0.07, 0.13, 0], 24)
      .turn(90)
      .turn(0, 0, 180 + 25.7 * (i - 3))
      .move(0, spring, 0),
  );
  const jambs = [0.032, 0.098].flatMap((y) =>
    box(0.068, 0.062, 0.07)
      .move(0.165, sill + y, 0.035)
      .pair(),
  );
  const fire = sheet(6, 5, (u, v) => [mix(-0.135, 0.135, u), mix(sill, spring + 0.03 + 0.11 * sin(180 * u), v), 0.01]);
  const bars = series(5, (i) =>
    lathe(4, [0.011, sill, 0.011, spring + 0.14 * cos(22 * (i - 2))]).move(0.048 * (i - 2), 0, 0.045),
  );
  const hood = lathe(
    4,
    [0, 1, 0.27, 0.93, 0.3, 0.93, 0.3, 0.97, 0.1, 1.14, 0.09, 1.34, 0.115, 1.34, 0.115, 1.38, 0, 1.38],
  )
    .turn(0, 45)
    .scale(1, 1, 0.62);
  const board = [0, 0.14, -0.03, 0.11, -0.095, -0.03, -0.08, -0.1, 0, -0.135, 0.08, -0.1, 0.095, -0.03, 0.03, 0.11];
  const bag = sheet(8, 4, (u, v) => {
    const [corner, pleat] = [2 * (Math.round(8 * u) % 8), Math.round(4 * v) % 2 ? 0.75 : 0.95];
    const y = pleat * board[corner + 1];
    return [pleat * board[corner], 0.3 + y, 0.015 + v * (0.07 - 0.3 * y)];
  });
  const lid = [...made(OAK, blade(board, 0.016, 0.9)), ...closeUp(made(BRASS, stud(0.025, 8).move(0, -0.03, 0.008)))];
  const bellows = [...made(LEATHER, bag), ...reshaped((mesh) => mesh.turn(-16.7).move(0, 0.3, 0.088), lid)];
  return {
    parts: [
      ...chiselled(made(FIREBRICK, arch, jambs), made(BASALT, box(0.44, 0.04, 0.11).move(0, sill - 0.02, 0.055))),
      ...detailed(3, made(MOLTEN, fire), made(WROUGHT, bars), chiselled(made(WROUGHT, hood))),
      ...made(BRASS, lathe(6, [0.03, 0.41, 0.026, 0.45, 0.012, 0.55]).move(0, 0, 0.035)),
      ...on('bellows', detailed(2, bellows)),
    ],
    skeleton: rooted({ bellows: { pivot: [0, 0.44, 0.04] } }),
    clips: { idle: (t) => ({ bellows: { pitch: 12 * pulse(2 * t) } }) },
  };
}

export function crucible(): Blueprint {
  const clay = heated(BASALT, ([, y]) => 0.55 * ramp(0.17, 0.07, y) + 0.4 * ramp(0.2, 0.25, y));
  const pot = lathe(12, [0, 0.075, 0.05, 0.08, 0.082, 0.13, 0.092, 0.19, 0.098, 0.235, 0.084, 0.235, 0.08, 0.21]);
  const lipped = pot.warp(([x, y, z]) => [x, y, z + 0.03 * ramp(0.09, 0.098, z) * ramp(0.2, 0.23, y)]);
  const leg = tube(curve(4, [0, 0, 0.135], [0, 0.04, 0.11], [0, 0.11, 0.115], [0, 0.16, 0.09]), 0.01, 4).turn(0, 45);
  const collar = lathe(12, [0.086, 0.148, 0.1, 0.15, 0.1, 0.17, 0.088, 0.172]);
  return {
    parts: [
      ...detailed(2, made(clay, lipped), made(MOLTEN, lathe(12, [0.084, 0.222, 0.04, 0.228, 0, 0.23]))),
      ...closeUp(made(WROUGHT, leg.around(4), collar)),
      ...standIn(made(WROUGHT, lathe(3, [0.013, 0, 0.013, 0.17]).aim([0.09, 0, 0.09], [0.065, 0.17, 0.065]).around(4))),
      ...moved([0, 0.01, 0], coals(0.09, dice(9))),
    ],
  };
}

export function trough(): Blueprint {
  const kerbs = [-0.2, 0, 0.2].map((x) => box(0.2, 0.092, 0.03).move(x, 0.046, 0.13));
  const end = box(0.044, 0.135, 0.148).move(0.32, 0.067, 0.074);
  const melt = sheet(12, 2, (u, v) => [mix(-0.3, 0.3, u), 0.086, mix(0.118, 0, v)]);
  const gutter = lathe(4, [0.036, 0, 0.026, 0.075, 0.016, 0.075, 0.024, 0], 200).turn(90).move(0, 0.335, 0);
  const tap = [
    ...chiselled(made(BASALT, box(0.6, 0.16, 0.02).move(0, 0.08, 0.01), box(0.2, 0.29, 0.016).move(0, 0.295, -0.006))),
    ...made(FIREBRICK, lathe(8, [0.075, 0, 0.068, 0.024, 0.04, 0.024, 0.032, 0.004]).turn(90).move(0, 0.34, 0)),
    ...made(
      heated(WROUGHT, ([, y]) => 0.4 * ramp(0.3, 0.335, y)),
      gutter,
    ),
    ...detailed(
      2,
      made(
        MOLTEN,
        stud(0.036, 8).move(0, 0.34, 0.004),
        tube(
          [
            [0, 0.325, 0],
            [0, 0.322, 0.08],
          ],
          0.012,
          4,
        ),
      ),
    ),
  ];
  return pouring(
    MOLTEN,
    [0, 0.325, 0.076],
    0.085,
    chiselled(made(BASALT, kerbs, end.pair())),
    detailed(4, made(MOLTEN, melt)),
    tap,
  );
}
