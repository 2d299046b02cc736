import { closeUp, detailed, made, moved, on, type Part, smoothed } from '../../blueprint';
import { coated, SOOT } from '../../finish/materials';
import { curve, lathe, tube } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { cos, ramp, series, sin } from '../../geometry/scalar';
import { carve, fuse, limb, lump, sculpt, symmetric } from '../../geometry/sculpt';
import { blob, spike } from '../features';
import { CLAY, GLAZE, GREEN_FIRE, SLIP } from './anatomy';

/** Stands a mesh, made about the origin and facing +z, on each eye. The outer corners rise in a scowl. */
const onEyes = (mesh: Mesh) => mesh.turn(0, 24, 14).move(0.056, 0.082, 0.098).pair();

/** A squat jug with heavy lids, an underbite, and the kiln's fire still burning in its broken neck. */
export function head(): Part[] {
  const bulk = fuse(
    0.014,
    fuse(0.03, lump([0, 0.075, 0], [0.122, 0.095, 0.11]), lump([0, -0.005, 0.05], [0.125, 0.048, 0.112])),
    limb([0, 0.106, 0.118], [0.11, 0.14, 0.07], 0.016, 0.022),
    limb([0, 0.1, 0.112], [0.012, 0.052, 0.132], 0.01, 0.017),
  );
  const mouth = limb([0, 0.024, 0.15], [0.075, 0.012, 0.118], 0.017, 0.012);
  const face = sculpt(symmetric(carve(0.006, bulk, mouth)), [-0.16, -0.08, -0.14], [0.16, 0.2, 0.19], 0.007);
  const lids = [-1, 1].flatMap((side) => onEyes(blob([0, 0.017 * side, 0], [0.046, 0.0125, 0.024], 8)));
  const neck = lathe(14, [0.085, 0.135, 0.062, 0.175, 0.095, 0.24, 0.08, 0.24, 0.045, 0.175]).warp(([x, y, z]) => [
    x,
    y > 0.23 ? y - 0.03 * (1 + sin(2100 * x) * cos(1500 * z)) * ramp(-0.14, 0.02, z) : y,
    z,
  ]);
  const ear = tube(curve(7, [0.06, 0.18, 0], [0.14, 0.2, 0], [0.175, 0.12, 0], [0.115, 0.04, 0]), 0.017, 5);
  const tusks = series(2, (i) =>
    spike(
      [0.03 + 0.04 * i, -0.004, 0.148 - 0.019 * i],
      [0.032 + 0.046 * i, 0.032 + 0.018 * i, 0.155 - 0.018 * i],
      0.014,
    ).pair(),
  );
  const sooty = coated(CLAY, SOOT, ({ ridge }) => ramp(-0.08, -0.4, ridge));
  return moved(
    [0, 0.53, 0.04],
    on(
      'head',
      smoothed(detailed(1.7, made(sooty, face)), detailed(1.4, made(GLAZE, ear.pair(), neck))),
      closeUp(smoothed(detailed(2, made(GLAZE, lids))), detailed(3, made(SLIP, tusks.flat()))),
    ),
    on(
      'eyes',
      smoothed(
        detailed(
          9,
          made(
            GREEN_FIRE,
            onEyes(blob([0, 0, 0], [0.04, 0.014, 0.02], 6)),
            blob([0, 0.018, 0.11], [0.07, 0.012, 0.028], 6),
          ),
        ),
      ),
    ),
  );
}
