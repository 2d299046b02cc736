import { closeUp, detailed, made, moved, on, type Part, smoothed, standIn } from '../../blueprint';
import { BRASS, coated, LEATHER, SOOT, worn } from '../../finish/materials';
import { disc, hoop, lathe } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { ramp, series } from '../../geometry/scalar';
import { fuse, limb, lump, sculpt, symmetric } from '../../geometry/sculpt';
import { blob, horn } from '../features';
import { CANDLELIGHT, FELT, SKIN, WHISKER } from './anatomy';

function hat(): Part[] {
  const felt = (sides: number, profile: number[]) =>
    lathe(sides, profile)
      .warp(([x, y, z]) => [
        x + 2.2 * Math.max(y, 0) ** 2,
        y - 1.7 * x * x + 0.012 * Math.sin(30 * x),
        z - 1.6 * Math.max(y, 0) ** 2,
      ])
      .turn(-16)
      .move(0, 0.045, 0);
  return [
    ...closeUp(
      smoothed(
        detailed(
          2,
          made(
            FELT,
            felt(
              16,
              [
                0, -0.004, 0.1, -0.006, 0.145, -0.008, 0.145, 0.002, 0.1, 0.006, 0.068, 0.014, 0.055, 0.07, 0.035,
                0.125, 0, 0.17,
              ],
            ),
          ),
        ),
      ),
      detailed(3, made(LEATHER, felt(12, [0.074, 0.012, 0.066, 0.04]))),
    ),
    ...standIn(made(FELT, felt(7, [0, 0, 0.155, 0, 0.065, 0.02, 0, 0.17]))),
  ];
}

export function head(): Part[] {
  const flesh = fuse(
    0.014,
    lump([0, 0, 0], [0.062, 0.066, 0.062]),
    limb([0, 0.012, 0.055], [0, -0.014, 0.092], 0.009, 0.021),
    lump([0.034, -0.016, 0.042], [0.022, 0.018, 0.02]),
    limb([0.06, -0.005, -0.005], [0.095, 0.012, -0.018], 0.018, 0.007),
  );
  const face = sculpt(symmetric(flesh), [-0.125, -0.09, -0.09], [0.125, 0.09, 0.135], 0.007);
  const ruddy = coated(SKIN, worn([208, 100, 86], 0.4, 0, 9), ({ point }) => ramp(0.18, 0.23, point[2]));
  const beard = series(7, (i) => {
    const side = (i - 3) / 3;
    const z = 0.046 - 0.032 * side * side;
    return horn(
      0.024,
      [0.048 * side, -0.03, z],
      [0.05 * side, -0.085, z + 0.022],
      [0.022 * side, -0.19 + 0.06 * Math.abs(side), z + 0.035],
    );
  });
  const moustache = horn(0.014, [0.002, -0.03, 0.078], [0.04, -0.045, 0.078], [0.082, -0.03, 0.062]).pair();
  const brows = horn(0.009, [0.008, 0.042, 0.06], [0.036, 0.045, 0.057], [0.066, 0.028, 0.042]).pair();
  const spectacles = (mesh: Mesh, z: number) => mesh.turn(0, 12).move(0.028, 0.017, z).pair();
  return moved(
    [0, 0.525, 0.12],
    [
      ...on(
        'head',
        smoothed(detailed(2, made(ruddy, face))),
        hat(),
        closeUp(
          smoothed(
            detailed(2, made(WHISKER, beard, moustache, brows)),
            detailed(4, made(BRASS, spectacles(hoop(0.019, 0.0035, 10, 3).turn(90), 0.064))),
          ),
        ),
        standIn(made(WHISKER, blob([0, -0.09, 0.055], [0.06, 0.09, 0.04], 4))),
      ),
      ...on(
        'eyes',
        detailed(
          10,
          made(CANDLELIGHT, spectacles(disc(0.018, 0, 8), 0.063)),
          closeUp(made(SOOT, spectacles(disc(0.006, 0, 6), 0.065))),
        ),
      ),
    ],
  );
}
