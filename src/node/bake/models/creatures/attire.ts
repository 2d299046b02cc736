import { type Form, lathe, sheet } from '../geometry/lofts';
import type { Mesh } from '../geometry/mesh';
import { noise } from '../geometry/noise';
import { cos, mix, series, sin } from '../geometry/scalar';
import { box } from '../geometry/solids';

export interface Drapery {
  angles: [number, number];
  heights: [hem: number, top: number];
  folds: number;
  /** How deep the folds are at the hem. */
  depth: number;
  /** How far up the hem is torn. */
  tatter: number;
}

/** Cloth hung on a form, in folds that wander and deepen towards the hem. */
export function drape(body: Form, { angles, heights, folds, depth, tatter }: Drapery): Mesh {
  return sheet(folds * 6, 9, (u, v) => {
    const angle = mix(...angles, u);
    const [x, z] = [sin(angle), cos(angle)];
    const phase = 180 * folds * u + 38 * noise([x, v * 0.45, z], 1.7);
    const fold = 1.7 * Math.abs(sin(phase)) ** 0.9 - 1;
    const hem = heights[0] + tatter * Math.abs(noise([x, 0, z], 6));
    return body(angle, mix(hem, heights[1], v), depth * fold * (1 - 0.85 * v * v));
  });
}

/** A domed shoulder plate about the origin, with overlapping bands hung below its +x side. */
export function lames(radius: number, bands: number): Mesh[] {
  const dome = lathe(12, [0.9, -0.1, 1.06, -0.1, 1.06, 0.02, 0.96, 0.05, 0.8, 0.42, 0.45, 0.68, 0, 0.76]);
  const band = lathe(8, [0.86, -0.42, 1, -0.42, 0.88, 0.1], 230).turn(0, 90);
  const below = series(bands, (i) =>
    band
      .scale(1 - 0.07 * i)
      .turn(0, 0, 3 * i)
      .move(0.14 * i, -0.06 - 0.3 * i, 0),
  );
  return [dome, ...below].map((mesh) => mesh.scale(radius));
}

/** A right fist, `size` across, closed round the y axis with its wrist towards -z. */
export function fist(size: number): Mesh[] {
  const fingers = series(4, (i) =>
    box(0.8, 0.23, 0.42, 0.07)
      .turn(0, -14)
      .move(0.02, 0.36 - 0.24 * i, 0.3 - 0.03 * Math.abs(i - 1)),
  );
  const palm = box(0.62, 0.95, 0.85, 0.14).move(0.16, 0, -0.16);
  const thumb = box(0.28, 0.28, 0.7, 0.08).turn(8, 8).move(-0.3, 0.36, -0.06);
  return [palm, thumb, ...fingers].map((mesh) => mesh.scale(size));
}
