import { closeUp, detailed, made, type Part, smoothed, standIn } from '../../blueprint';
import { coated, worn } from '../../finish/materials';
import { curve, sheet, tube } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { noise } from '../../geometry/noise';
import { cos, mix, ramp, series, sin } from '../../geometry/scalar';
import { across, along, subtract, unit, type Vec } from '../../geometry/vector';
import { spike, twoSided } from '../features';

export const BARK = coated(worn([96, 92, 50], 0.3, 0, 18, 0.2), worn([82, 132, 58], 0.4, 0, 18, 0.2), ({ point }) =>
  ramp(-0.4, 0.6, noise(point, 7)),
);
export const THORN = worn([206, 70, 54], 0.6, 0, 12, 0.2);
export const LEAF = coated(worn([50, 124, 62], 0.6, 0, 9, 0.2), worn([132, 178, 72], 0.6, 0, 9, 0.2), ({ batch }) =>
  ramp(-1, 1.4, batch),
);
/** Where runners cross the middle of a cell's edge, they all have this radius. */
export const RUNNER = 0.028;

/** A woody stem with thorns that wind round it. From afar it has `farSteps` pieces, or is gone. */
export function briar(through: Vec[], [from, to]: number[], thorns: number, farSteps = 0): Part[] {
  const radius = (t: number) => mix(from, to, t);
  const path = curve(thorns + 1, ...through);
  const barbs = series(thorns, (i) => {
    const [first, second] = across(unit(subtract(path[i + 2], path[i])));
    const [x, y, z] = along(along([0, 0, 0], first, cos(137 * i)), second, sin(137 * i));
    const girth = radius((i + 1) / (thorns + 1));
    const out: Vec = [x, path[i + 1][1] < 0.1 ? Math.abs(y) : y, z];
    return spike(along(path[i + 1], out, 0.5 * girth), along(path[i + 1], out, girth + 0.05), 0.013, 3);
  });
  return [
    ...closeUp(
      smoothed(made(BARK, tube(curve(2 * through.length, ...through), radius, 5))),
      detailed(5, made(THORN, barbs)),
    ),
    ...(farSteps
      ? standIn(
          made(
            BARK,
            tube(curve(farSteps, ...through), (t) => 1.3 * radius(t), 3),
          ),
        )
      : []),
  ];
}

/** A leaf of three points, on its stalk at the origin and lying towards +z, with its face up. */
export function leaf(size: number): Mesh {
  const outline = [
    [0.3, -0.12],
    [0.62, 0.36],
    [0.24, 0.46],
    [0, 1],
  ];
  const rim = [...outline.map(([x, z]) => [-x, z]), ...outline.slice(0, 3).reverse()];
  return sheet(6, 1, (u, v) => {
    const [x, z] = rim[Math.round(6 * u)];
    return v ? [0, 0, 0.1] : [x, 0.25 * Math.abs(x) - 0.2 * z * z, z];
  }).scale(size);
}

export const foliage = (...leaves: Mesh[]): Part[] => smoothed(detailed(5, made(LEAF, leaves.flatMap(twoSided))));
