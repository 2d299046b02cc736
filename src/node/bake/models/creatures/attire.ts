import { type Form, lathe, sheet, stud } from '../geometry/lofts';
import type { Mesh } from '../geometry/mesh';
import { noise } from '../geometry/noise';
import { cos, mix, series, sin } from '../geometry/scalar';
import { fuse, limb, lump, sculpt } from '../geometry/sculpt';
import type { Vec } from '../geometry/vector';

interface Drapery {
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

/** A domed shoulder plate about the origin, with its rim and the overlapping bands hung below its +x side. */
export function pauldron(radius: number, bands: number): { plates: Mesh[]; trim: Mesh[] } {
  const hung = (profile: number[]) =>
    series(bands, (i) =>
      lathe(10, profile, 250)
        .turn(0, 90)
        .scale(1 - 0.07 * i)
        .turn(0, 0, 3 * i)
        .move(0.14 * i, -0.06 - 0.3 * i, 0),
    );
  const dome = lathe(14, [0.98, 0, 0.92, 0.22, 0.76, 0.46, 0.45, 0.66, 0, 0.74]);
  const rim = lathe(14, [0.85, -0.1, 1.06, -0.1, 1.06, 0.02, 0.95, 0.05]);
  const rivets = stud(0.07, 4).turn(-20).move(0, 0.18, 0.925).around(7);
  const sized = (meshes: Mesh[]) => meshes.map((mesh) => mesh.scale(radius));
  return { plates: sized([dome, ...hung([0.8, -0.42, 1, -0.42, 0.88, 0.1])]), trim: sized([rim, ...rivets]) };
}

/** A right fist, `size` across, closed round the y axis with its wrist towards -z. */
export function fist(size: number): Mesh {
  const fingers = series(4, (i) => {
    const [y, reach] = [0.36 - 0.24 * i, 0.34 - 0.04 * Math.abs(i - 1)];
    const [knuckle, middle]: Vec[] = [
      [0.27, y, reach - 0.06],
      [-0.14, y, reach + 0.04],
    ];
    return fuse(0.03, limb(knuckle, middle, 0.145, 0.125), limb(middle, [-0.32, y, 0.08], 0.125, 0.1));
  });
  const palm = fuse(0.14, lump([0.22, 0, -0.1], [0.24, 0.5, 0.44]), limb([0.1, 0, -0.3], [0, 0, -0.55], 0.3));
  const thumb = fuse(
    0.05,
    limb([0, 0.2, -0.3], [-0.26, 0.44, -0.1], 0.2, 0.14),
    limb([-0.26, 0.44, -0.1], [-0.3, 0.42, 0.22], 0.13),
  );
  return sculpt(fuse(0.07, palm, thumb, fuse(0.01, ...fingers)), [-0.6, -0.65, -1], [0.6, 0.7, 0.65], 0.045).scale(
    size,
  );
}
