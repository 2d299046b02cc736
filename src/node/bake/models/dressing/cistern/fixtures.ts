import {
  type Blueprint,
  closeUp,
  detailed,
  made,
  moved,
  type Part,
  reshaped,
  smoothed,
  standIn,
} from '../../blueprint';
import { coated, glowing, IRON, OAK, worn } from '../../finish/materials';
import { curve, lathe, sheet, tube } from '../../geometry/lofts';
import { dice, noise } from '../../geometry/noise';
import { cos, ramp, series, sin, trace } from '../../geometry/scalar';
import { blade } from '../../geometry/solids';
import type { Vec } from '../../geometry/vector';
import { inDraught, twoSided } from '../foliage';
import { chain, pendant } from '../ironwork';
import { COPPER, LIMESTONE, SLIME, steeped, WATER } from './palette';

/** A lantern without its bracket, at a torch's height. */
function cage(): Part[] {
  const glass = coated(glowing([96, 170, 132], 0.6), glowing([240, 255, 214]), ({ point }) =>
    ramp(0.07, 0, Math.abs(point[1] - 0.86)),
  );
  const panes = lathe(6, [0.036, 0.79, 0.046, 0.86, 0.055, 0.925]);
  const bar = tube(curve(1, [0, 0.79, 0.038], [0, 0.925, 0.057]), 0.005, 3);
  const cap = lathe(6, [0.055, 0.92, 0.074, 0.924, 0.034, 0.955, 0.018, 0.98, 0.024, 0.988, 0, 1.01]);
  const foot = lathe(6, [0, 0.74, 0.012, 0.755, 0.008, 0.768, 0.045, 0.782, 0.044, 0.795, 0.036, 0.795]);
  return [
    ...closeUp(detailed(6, made(glass, panes)), made(COPPER, bar.around(6))),
    ...standIn(made(glowing([200, 240, 196], 0.9), panes)),
    ...made(COPPER, cap, foot),
  ];
}

export function lantern(): Blueprint {
  const neck = curve(
    9,
    [0, 0.86, 0],
    [0, 0.93, 0.035],
    [0, 1.03, 0.035],
    [0, 1.07, 0.085],
    [0, 1.045, 0.127],
    [0, 1, 0.13],
  );
  const plate = blade([0, -0.1, 0.034, -0.03, 0.022, 0.05, 0, 0.08, -0.022, 0.05, -0.034, -0.03], 0.02, 0.7);
  return {
    parts: [...made(COPPER, plate.move(0, 0.87, 0.004), tube(neck, 0.008, 4)), ...moved([0, 0, 0.13], cage())],
  };
}

/** Three lanterns on a copper yoke. */
export function corona(): Blueprint {
  const arm = tube(curve(4, [0, -0.36, 0], [0, -0.31, 0.07], [0, -0.4, 0.14]), 0.009, 3);
  const lanterns = series(3, (i) =>
    reshaped(
      (mesh) =>
        mesh
          .move(0, -1.01, 0)
          .scale(0.9)
          .move(0, -0.39, 0.14)
          .turn(0, 120 * i),
      cage(),
    ),
  );
  return pendant(COPPER, 1, chain(COPPER, [0, -0.02, 0], [0, -0.36, 0]), made(COPPER, arm.around(3)), ...lanterns);
}

export function bucket(): Blueprint {
  const staves = series(10, (i) =>
    lathe(1, [0, -0.6, 0.066, -0.6, 0.088, -0.45, 0.078, -0.45, 0.074, -0.48], 35).turn(0, 36 * i),
  );
  const band = (radius: number, y: number) =>
    lathe(10, [radius, y, radius + 0.003, y + 0.018, radius - 0.003, y + 0.019]).turn(0, 18);
  const bail = trace(8, (t): Vec => [0.09 * cos(180 * t), -0.47 + 0.125 * sin(180 * t), 0]);
  return pendant(
    IRON,
    2.5,
    chain(IRON, [0, -0.02, 0], [0, -0.35, 0]),
    closeUp(made(OAK, staves), made(COPPER, band(0.072, -0.585), band(0.086, -0.49))),
    standIn(made(OAK, lathe(7, [0, -0.6, 0.068, -0.6, 0.088, -0.45]))),
    detailed(2, made(IRON, tube(bail, 0.006, 3)), made(WATER, lathe(10, [0.078, -0.475, 0, -0.475]))),
  );
}

export function stalactites(): Blueprint {
  const roll = dice(5);
  const calcite = coated(LIMESTONE, worn([128, 116, 88], 0.7, 0, 20), ({ point }) =>
    ramp(-0.2, 0.8, noise([0, point[1], 0], 17)),
  );
  const spikes = series(9, (i) => {
    const [drop, girth, reach] = [0.46 / (1 + 0.45 * i) + roll(0, 0.04), 0.05 - 0.003 * i, 0.062 * Math.sqrt(i)];
    const profile = trace(6, (t) => [girth * (t ** 0.8 + 0.7 * t ** 6) * roll(0.85, 1.15), -drop * (1 - t)]);
    return lathe(6, [...profile.flat(), 2.6 * girth, 0.12]).move(reach * sin(137 * i), 0, reach * cos(137 * i));
  });
  return { parts: smoothed(made(calcite, spikes)) };
}

export function reeds(): Blueprint {
  const roll = dice(11);
  const green = steeped(worn([122, 140, 84], 0.3, 0, 6, 0), 0.08);
  const tufts = [-0.24, -0.06, 0.19].map((x, clump) => {
    const root: Vec = [x, 0, 0.06];
    const blades = series(11, (i) => {
      const [lean, height, out] = [0.028 * (i - 5) + roll(-0.02, 0.02), roll(0.17, 0.36), roll(-0.03, 0.06)];
      const strip = (rows: number) =>
        sheet(1, rows, (u, v) => [
          x + lean * (0.3 + v * v) + 0.018 * (u - 0.5) * (1 - v ** 3),
          height * sin(95 * v),
          0.06 + out * (0.4 + v * v),
        ]);
      return [...closeUp(made(green, twoSided(strip(4)))), ...standIn(made(green, strip(2)))];
    });
    const maces = [-1, 1].flatMap((way) => {
      const top = 0.36 + 0.04 * way - 0.03 * clump;
      const toward: Vec = [x + 0.1 * way, 1, 0.08];
      const head = lathe(5, [0, top - 0.07, 0.011, top - 0.062, 0.011, top - 0.006, 0.002, top, 0, top + 0.03]);
      const stalk = lathe(3, [0.005, 0, 0.003, top]);
      return [
        ...made(worn([104, 70, 46], 0.05, 0, 30), head.aim(root, toward)),
        ...made(green, stalk.aim(root, toward)),
      ];
    });
    const silt = made(
      SLIME,
      lathe(7, [0.055, 0, 0.035, 0.016, 0, 0.022])
        .scale(1.6, 1, 1)
        .move(...root),
    );
    return { root, parts: [...detailed(4, ...blades), ...maces, ...closeUp(silt)] };
  });
  return inDraught(3, tufts);
}
