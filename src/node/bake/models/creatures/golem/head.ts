import { closeUp, detailed, made, on, type Part, reshaped, smoothed } from '../../blueprint';
import { coated, SOOT } from '../../finish/materials';
import { ball, curve, disc, lathe, tube } from '../../geometry/lofts';
import { ramp } from '../../geometry/scalar';
import { carve, fuse, limb, lump, sculpt, symmetric } from '../../geometry/sculpt';
import { box } from '../../geometry/solids';
import { CLAY, GLAZE, GREEN_FIRE, SLIP } from './anatomy';

/** A jug for a head: handles for ears, a chipped lip for a crown, and a slack mouth. */
export function head(): Part[] {
  const skull = fuse(0.03, lump([0, 0.085, 0], [0.14, 0.125, 0.13]), lump([0, 0.012, 0.04], [0.135, 0.055, 0.12]));
  const face = fuse(
    0.012,
    skull,
    limb([0, 0.122, 0.128], [0.095, 0.148, 0.095], 0.024),
    limb([0, 0.12, 0.125], [0.008, 0.068, 0.148], 0.013, 0.021),
  );
  const hollows = [
    limb([0.06, 0.095, 0.115], [0.07, 0.095, 0.2], 0.029),
    limb([0, 0.016, 0.155], [0.052, 0.008, 0.145], 0.022),
  ];
  const carved = sculpt(symmetric(carve(0.008, face, ...hollows)), [-0.17, -0.08, -0.16], [0.17, 0.24, 0.2], 0.008);
  const lip = lathe(12, [0.085, 0.17, 0.07, 0.205, 0.1, 0.25, 0.084, 0.252, 0.05, 0.2]).warp(([x, y, z]) => [
    x,
    y > 0.24 ? y - 0.045 * ramp(0.05, 0.085, 0.7 * (z - x)) : y,
    z,
  ]);
  const ear = tube(curve(7, [0.07, 0.21, 0], [0.16, 0.225, 0], [0.185, 0.13, 0], [0.125, 0.04, 0]), 0.018, 6);
  const eyes = [ball(0.021, 8, 4).move(0.06, 0.094, 0.1), ball(0.015, 8, 4).move(-0.06, 0.094, 0.103)];
  const teeth = [0.03, -0.022].map((x) =>
    box(0.024, 0.024, 0.014)
      .turn(0, 0, 200 * x)
      .move(x, 0, 0.146),
  );
  return reshaped(
    (mesh) => mesh.move(0, 0.525, 0.03),
    on(
      'head',
      smoothed(
        detailed(
          1.5,
          made(
            coated(CLAY, SOOT, ({ point: [x, y, z] }) =>
              ramp(0.036, 0.026, Math.hypot(Math.abs(x) - 0.06, y - 0.62, z - 0.145)),
            ),
            carved,
          ),
        ),
      ),
      smoothed(detailed(1.4, made(CLAY, ear.pair()), made(GLAZE, lip))),
      closeUp(made(SLIP, teeth)),
    ),
    on(
      'eyes',
      smoothed(detailed(3, made(GREEN_FIRE, eyes, disc(0.062, 0, 8).scale(1, 0.26, 1).move(0, 0.012, 0.139)))),
    ),
  );
}
