import { type Part, type Polygon, STRIDE } from './vertices';

/** Cuts for each cell of length. Light changes fastest near the lamps, and slowly up in a vault. */
const CUTS = { low: 4, high: 1.7, above: 1.45 };
/** Neighbours are cut at different places, so each overlaps the next by a hair, or cracks would show. */
const OVERLAP = 0.0006;
const [HEIGHT, NORMAL_UP] = [1, 4];

/** Four corners, as offsets in the vertices. A triangle gives its last twice. */
interface Quad {
  readonly corners: readonly number[];
  readonly isReversed: boolean;
  readonly width: number;
  readonly depth: number;
  readonly columns: number;
  readonly rows: number;
}

/** As `IS_FLOOR` in `masonry.glsl`. */
export const isFloor = (vertices: Float32Array, { first }: Polygon): boolean =>
  vertices[first * STRIDE + NORMAL_UP] > 0.9 && vertices[first * STRIDE + HEIGHT] < 0.01;

/** The same faces, in triangles small enough to be lit at their corners. */
export function refine(coarse: Float32Array, polygons: readonly Polygon[]): Part {
  const quads: Quad[] = [];
  for (const { first, count, isReversed } of polygons) {
    const corner = (index: number): number => (first + Math.min(index, count - 1)) * STRIDE;
    for (let i = 1; i < count - 1; i += 2)
      quads.push(quadOf(coarse, [corner(0), corner(i), corner(i + 1), corner(i + 2)], isReversed));
  }
  const vertices = new Float32Array(
    quads.reduce((sum, { rows, columns }) => sum + (rows + 1) * (columns + 1), 0) * STRIDE,
  );
  const indices: number[] = [];
  let here = 0;
  for (const { corners, isReversed, width, depth, columns, rows } of quads) {
    const [a, b, c, d] = corners;
    const between: number[] = [];
    for (let row = 0; row <= rows; row++) {
      const t = overshot(row / rows, depth);
      for (let column = 0; column <= columns; column++, here++) {
        const s = overshot(column / columns, width);
        for (let i = 0; i < STRIDE; i++) {
          const near = coarse[a + i] + (coarse[b + i] - coarse[a + i]) * s;
          const far = coarse[d + i] + (coarse[c + i] - coarse[d + i]) * s;
          vertices[here * STRIDE + i] = near + (far - near) * t;
        }
        if (row === 0 || column === 0) continue;
        const behind = here - columns - 1;
        // A software renderer shades four listed vertices at once, so squares that share none go first.
        const list = (row % 2 === 1 || row === rows) && (column % 2 === 1 || column === columns) ? indices : between;
        if (isReversed) list.push(behind - 1, here, behind, behind - 1, here - 1, here);
        else list.push(behind - 1, behind, here, behind - 1, here, here - 1);
      }
    }
    indices.push(...between);
  }
  return { vertices, indices: new Uint16Array(indices), polygons: [] };
}

function quadOf(at: Float32Array, corners: readonly number[], isReversed: boolean): Quad {
  const [a, b, c, d] = corners;
  const span = (from: number, to: number): number =>
    Math.sqrt((at[from] - at[to]) ** 2 + (at[from + 1] - at[to + 1]) ** 2 + (at[from + 2] - at[to + 2]) ** 2);
  const [width, depth] = [Math.max(span(a, b), span(d, c)), Math.max(span(a, d), span(b, c))];
  const lowest = Math.min(at[a + HEIGHT], at[b + HEIGHT], at[c + HEIGHT], at[d + HEIGHT]);
  const cuts = (length: number): number =>
    Math.max(1, Math.round((globalThis.cur.cut ?? 1) * length * (lowest < CUTS.above ? CUTS.low : CUTS.high)));
  return { corners, isReversed, width, depth, columns: cuts(width), rows: cuts(depth) };
}

const overshot = (share: number, length: number): number => share + (2 * share - 1) * Math.min(0.05, OVERLAP / length);
