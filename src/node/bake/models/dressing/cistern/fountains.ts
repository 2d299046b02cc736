import {
  type Blueprint,
  chiselled,
  closeUp,
  detailed,
  made,
  moved,
  reshaped,
  smoothed,
  standIn,
} from '../../blueprint';
import { coated, SOOT, worn } from '../../finish/materials';
import { curve, disc, lathe, sheet, tube } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { cos, mix, ramp, series, sin } from '../../geometry/scalar';
import { carve, fuse, limb, lump, sculpt, symmetric } from '../../geometry/sculpt';
import { blade, box } from '../../geometry/solids';
import { pouring } from '../pour';
import { COPPER, GLAZE, LIMESTONE, steeped, WATER } from './palette';

function lionMask(): Mesh {
  const head = fuse(
    0.014,
    lump([0, 0.005, 0.02], [0.074, 0.085, 0.05]),
    lump([0.02, -0.022, 0.075], [0.026, 0.02, 0.026]),
    lump([0, -0.07, 0.065], [0.026, 0.016, 0.034]),
    limb([0, 0.035, 0.06], [0, -0.002, 0.092], 0.012, 0.015),
    limb([0.014, 0.038, 0.064], [0.05, 0.05, 0.045], 0.011),
    lump([0.062, 0.07, 0.035], [0.02, 0.02, 0.012]),
  );
  const hollows = [lump([0.033, 0.022, 0.068], [0.015, 0.009, 0.018]), lump([0, -0.048, 0.09], [0.022, 0.012, 0.04])];
  return sculpt(symmetric(carve(0.005, head, ...hollows)), [-0.1, -0.11, -0.04], [0.1, 0.11, 0.125], 0.005);
}

export function spout(): Blueprint {
  const lock = blade([0, -0.05, 0.03, 0, 0.008, 0.055, -0.03, 0], 0.04, 0.1).move(0, 0.1, 0.014);
  const patina = coated(COPPER, SOOT, ({ ridge }) => ramp(-0.03, -0.25, ridge));
  const lion = [
    ...detailed(1.2, smoothed(made(patina, lionMask()))),
    ...closeUp(
      chiselled(
        made(
          COPPER,
          series(12, (i) => lock.turn(0, 0, 30 * i)),
        ),
      ),
    ),
    ...standIn(made(COPPER, disc(0.13, 0, 8).move(0, 0, 0.02))),
    ...detailed(3, made(GLAZE, disc(0.175, 0, 16).move(0, 0, 0.008))),
    ...made(LIMESTONE, lathe(16, [0.195, 0, 0.186, 0.022, 0.172, 0.008]).turn(90)),
  ];
  const bowl = lathe(8, [0.08, 0, 0.045, 0.04, 0.05, 0.12, 0.13, 0.19, 0.15, 0.25, 0.13, 0.25, 0.12, 0.22], 180);
  const basin = [
    ...made(steeped(LIMESTONE, 0.12), bowl),
    ...made(WATER, lathe(8, [0.13, 0.232, 0.07, 0.232, 0, 0.232], 180)),
  ];
  const widened = reshaped((mesh) => mesh.scale(1.35, 1, 1), detailed(2, basin));
  return pouring(WATER, [0, 0.748, 0.098], 0.23, moved([0, 0.8, 0], lion), widened);
}

export function scallop(): Blueprint {
  const ribs = 9;
  const valve = (columns: number, rows: number) =>
    sheet(columns, rows, (u, v) => {
      const [angle, rib] = [mix(-78, 78, u), Math.abs(sin(180 * ribs * u))];
      const reach = v * (0.25 + 0.015 * rib) * (0.8 + 0.2 * cos(angle));
      return [reach * sin(angle), 0.09 + reach * cos(angle), -0.06 - 0.05 * sin(170 * v) + 0.018 * v * rib];
    });
  const nacre = coated(worn([204, 196, 180], 0.7, 0, 12, 0.6), GLAZE, ({ ridge }) => ramp(0.02, -0.3, ridge));
  const bowl = lathe(12, [0.06, 0.03, 0.04, 0.045, 0.1, 0.075, 0.118, 0.115, 0.104, 0.115, 0.098, 0.095]);
  return {
    parts: [
      ...closeUp(made(nacre, valve(4 * ribs, 4).rimmed(0.012))),
      ...standIn(made(nacre, valve(2 * ribs, 2))),
      ...made(LIMESTONE, box(0.26, 0.034, 0.2).move(0, 0.017, 0)),
      ...moved(
        [0, 0, 0.02],
        detailed(2, made(GLAZE, bowl), made(WATER, lathe(12, [0.102, 0.102, 0.05, 0.102, 0, 0.102]))),
      ),
    ],
  };
}

export function amphorae(): Blueprint {
  const clay = worn([186, 176, 150], 0.5, 0, 14, 0.2);
  const handle = tube(curve(4, [0.02, 0.325, 0], [0.062, 0.322, 0], [0.064, 0.245, 0]), 0.008, 4);
  const jar = [
    ...made(steeped(clay, 0.07), lathe(10, [0.034, 0, 0.022, 0.022, 0.056, 0.09, 0.074, 0.17])),
    ...made(GLAZE, lathe(10, [0.074, 0.17, 0.077, 0.205, 0.068, 0.24])),
    ...made(clay, lathe(10, [0.068, 0.24, 0.026, 0.275, 0.022, 0.335, 0.036, 0.355, 0.02, 0.355, 0, 0.31])),
    ...closeUp(made(clay, handle.pair())),
  ];
  return {
    parts: [
      ...reshaped((mesh) => mesh.scale(1.1).turn(0, 15).move(-0.03, 0, -0.03), jar),
      ...reshaped((mesh) => mesh.scale(0.85).turn(0, -30).turn(0, 0, 13).move(0.15, 0.004, 0.02), jar),
      ...reshaped((mesh) => mesh.scale(0.85, 0.55, 0.85).turn(0, -20).move(-0.17, 0, 0.05), jar),
    ],
  };
}
