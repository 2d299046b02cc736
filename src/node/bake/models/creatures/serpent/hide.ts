import { closeUp, detailed, made, type Part, smoothed } from '../../blueprint';
import { worn } from '../../finish/materials';
import { sheet } from '../../geometry/lofts';
import { Mesh } from '../../geometry/mesh';
import { mix, series } from '../../geometry/scalar';
import type { Vec } from '../../geometry/vector';

export const GIRTH = 0.2;
export const SCALE = worn([48, 116, 76], 0.8, 0.2, 5, 0.3);
export const DARK_SCALE = worn([32, 76, 58], 0.7, 0.2, 5, 0.3);
export const BELLY = worn([206, 184, 120], 0.55, 0, 5, 0.2);
const SHADED_BELLY = worn([168, 140, 84], 0.55, 0, 5, 0.2);
export const CREST = worn([196, 74, 40], 0.5, 0, 8, 0.4);
export const MARKING = worn([188, 160, 60], 0.8, 0.2, 5, 0.3);

/** A point on the body, by degrees from the spine and by distance towards the head, lifted off the skin. */
export type Trunk = (angle: number, run: number, lift: number) => Vec;

const [ROW, FILE] = [0.1, 28];

/** Four corners and a peak. */
const pyramid = (points: Vec[]) =>
  new Mesh(
    points,
    series(4, (i) => [(i + 1) % 4, i, 4]),
  );

/** Rows of scales that lap towards the tail, with a plate under each row. The first row is at `run`. */
export function scales(trunk: Trunk, run: number, rows: number): Part[] {
  return series(rows, (row) => {
    const at = run + ROW * row;
    const count = 9 - (row % 2);
    const ring = series(count, (file) => {
      const angle = FILE * (file - (count - 1) / 2);
      const points = [
        trunk(angle, at + 0.09, -0.004),
        trunk(angle - FILE / 2, at, 0.001),
        trunk(angle, at - 0.085, 0.009),
        trunk(angle + FILE / 2, at, 0.001),
        trunk(angle, at - 0.02, 0.016),
      ];
      const mesh = pyramid(points);
      return made([42, 56].includes(Math.abs(angle)) ? MARKING : SCALE, mesh);
    });
    const plate = (from: number, to: number) =>
      sheet(7, 1, (u, v) => trunk(mix(238, 122, u), at + mix(from, to, v), 0.01 - 0.1 * mix(from, to, v)));
    return closeUp(
      smoothed(detailed(8, ...ring, made(BELLY, plate(-0.06, -0.012)), made(SHADED_BELLY, plate(-0.012, 0.06)))),
    );
  }).flat();
}

/** One swept-back blade of the crest. */
export function fin(trunk: Trunk, run: number, height: number): Part[] {
  const foot = [trunk(0, run + 0.1, 0), trunk(-9, run - 0.03, 0), trunk(0, run - 0.06, 0), trunk(9, run - 0.03, 0)];
  return detailed(9, made(CREST, pyramid([...foot, trunk(0, run - 0.1, height)])));
}
