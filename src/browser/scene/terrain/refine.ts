import { type Polygon, STRIDE, type Surface, type Triangles } from './vertices';

/** Cuts for each cell of length. Light changes fastest near the lamps, and slowly up in a vault. */
const CUTS = { low: 6, high: 3, above: 1.45 };
/** Neighbours are cut at different places, so each overlaps the next by a hair, or cracks would show. */
const OVERLAP = 0.0006;
const [HEIGHT, NORMAL_UP] = [1, 4];

/** As `IS_FLOOR` in `masonry.glsl`. */
export const isFloor = ({ vertices }: Surface, { first }: Polygon): boolean =>
  vertices[first * STRIDE + NORMAL_UP] > 0.9 && vertices[first * STRIDE + HEIGHT] < 0.01;

/** The same faces, in triangles small enough to be lit at their corners. */
export function refine({ vertices: coarse }: Surface, polygons: readonly Polygon[]): Triangles {
  const vertices: number[] = [];
  const indices: number[] = [];
  const span = (a: number, b: number): number =>
    Math.sqrt((coarse[a] - coarse[b]) ** 2 + (coarse[a + 1] - coarse[b + 1]) ** 2 + (coarse[a + 2] - coarse[b + 2]) ** 2);

  /** The corners are offsets in `coarse`. A triangle gives its last twice. */
  const cut = (a: number, b: number, c: number, d: number, isReversed: boolean): void => {
    const lowest = Math.min(coarse[a + HEIGHT], coarse[b + HEIGHT], coarse[c + HEIGHT], coarse[d + HEIGHT]);
    const density = lowest < CUTS.above ? CUTS.low : CUTS.high;
    const columns = stations(Math.max(span(a, b), span(d, c)), density);
    const rows = stations(Math.max(span(a, d), span(b, c)), density);
    for (const [row, t] of rows.entries()) {
      for (const [column, s] of columns.entries()) {
        const here = vertices.length / STRIDE;
        for (let i = 0; i < STRIDE; i++) {
          const near = coarse[a + i] + (coarse[b + i] - coarse[a + i]) * s;
          const far = coarse[d + i] + (coarse[c + i] - coarse[d + i]) * s;
          vertices.push(near + (far - near) * t);
        }
        if (row === 0 || column === 0) continue;
        const [left, behind] = isReversed ? [here - columns.length, here - 1] : [here - 1, here - columns.length];
        const corner = here - columns.length - 1;
        indices.push(corner, behind, here, corner, here, left);
      }
    }
  };

  for (const { first, count, isReversed } of polygons) {
    const corner = (index: number): number => (first + Math.min(index, count - 1)) * STRIDE;
    for (let i = 1; i < count - 1; i += 2) cut(corner(0), corner(i), corner(i + 1), corner(i + 2), isReversed);
  }
  return { vertices, indices };
}

/** The shares of a length at which it is cut, ends included. */
function stations(length: number, density: number): number[] {
  const cuts = Math.max(1, Math.round(length * density));
  const beyond = Math.min(0.05, OVERLAP / length);
  const shares: number[] = [];
  for (let cut = 0; cut <= cuts; cut++) shares.push((cut / cuts) * (1 + 2 * beyond) - beyond);
  return shares;
}
