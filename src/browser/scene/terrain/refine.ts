import { GLOWING } from '../architecture/face';
import { FACET } from './facets';
import { NOTHING, type Part, STRIDE } from './vertices';

/** Light changes fastest near the lamps, so a vault above this height has only a share of the cuts. */
const VAULT = { above: 1.45, share: 0.42 };
/** Neighbours are cut at different places, so each overlaps the next by a hair, or cracks would show. */
const OVERLAP = 0.0006;
const [HEIGHT, NORMAL_UP, EXPOSURE] = [1, 4, 12];

/** The values of `FINE` in `masonry.glsl`. */
export const SURFACES = { wall: 0, floor: 1, roof: 2 };

/** Four corners, as offsets in the vertices, in the order that draws its front. A triangle gives one twice. */
interface Quad {
  readonly corners: readonly number[];
  readonly width: number;
  readonly depth: number;
  readonly columns: number;
  readonly rows: number;
}

function surfaceOf(vertices: Float32Array, at: number): number {
  const [up, height] = [vertices[at + NORMAL_UP], vertices[at + HEIGHT]];
  if (up > 0.9 && height < 0.01) return SURFACES.floor;
  return up < -0.3 && height > VAULT.above && vertices[at + EXPOSURE] < GLOWING ? SURFACES.roof : SURFACES.wall;
}

/** A part's faces of one surface, in triangles small enough to be lit at their corners. `cuts` is for a cell. */
export function refine(coarse: Part, cuts: number, surface: number): Part {
  const faces: { facet: Float32Array; quads: Quad[] }[] = [];
  for (let at = 0, start = 0; at < coarse.facets.length; start = coarse.facets[at], at += FACET) {
    if (surfaceOf(coarse.vertices, coarse.indices[start] * STRIDE) !== surface) continue;
    const quads = pairedFan(coarse.indices, start, coarse.facets[at]).map((each) =>
      quadOf(coarse.vertices, each, cuts),
    );
    faces.push({ facet: coarse.facets.subarray(at, at + FACET), quads });
  }
  if (faces.length === 0) return NOTHING;
  const total = (count: (quad: Quad) => number): number =>
    faces.reduce((sum, { quads }) => quads.reduce((more, quad) => more + count(quad), sum), 0);
  const vertices = new Float32Array(total(({ rows, columns }) => (rows + 1) * (columns + 1)) * STRIDE);
  const indices = new Uint16Array(total(({ rows, columns }) => rows * columns) * 6);
  const facets = new Float32Array(faces.length * FACET);
  let first = 0;
  let end = 0;
  faces.forEach(({ facet, quads }, index) => {
    for (const quad of quads) {
      end = writeSquares(indices, end, quad, first);
      first = writeGrid(vertices, first, quad, coarse.vertices);
    }
    facets.set(facet, index * FACET);
    facets[index * FACET] = end;
  });
  return { vertices, indices, facets };
}

/** The triangles of a fan, two at a time. */
function pairedFan(indices: Uint16Array, start: number, end: number): number[][] {
  const pairs: number[][] = [];
  for (let at = start; at < end; at += 6) {
    const [hub, from, to] = [indices[at], indices[at + 1], indices[at + 2]];
    const next = Math.max(from, to) + Number(at + 3 < end);
    pairs.push(from < to ? [hub, from, to, next] : [hub, next, from, to]);
  }
  return pairs;
}

function quadOf(at: Float32Array, indices: readonly number[], cuts: number): Quad {
  const corners = indices.map((index) => index * STRIDE);
  const [a, b, c, d] = corners;
  const span = (from: number, to: number): number =>
    Math.sqrt((at[from] - at[to]) ** 2 + (at[from + 1] - at[to + 1]) ** 2 + (at[from + 2] - at[to + 2]) ** 2);
  const [width, depth] = [Math.max(span(a, b), span(d, c)), Math.max(span(a, d), span(b, c))];
  const lowest = Math.min(at[a + HEIGHT], at[b + HEIGHT], at[c + HEIGHT], at[d + HEIGHT]);
  const pieces = (length: number): number =>
    Math.max(1, Math.round(length * cuts * (lowest < VAULT.above ? 1 : VAULT.share)));
  return { corners, width, depth, columns: pieces(width), rows: pieces(depth) };
}

const overshot = (share: number, length: number): number => share + (2 * share - 1) * Math.min(0.05, OVERLAP / length);

/** Returns the number of the next vertex. */
function writeGrid(into: Float32Array, first: number, quad: Quad, coarse: Float32Array): number {
  const { width, depth, columns, rows } = quad;
  const [a, b, c, d] = quad.corners;
  let here = first;
  for (let row = 0; row <= rows; row++) {
    const t = overshot(row / rows, depth);
    for (let column = 0; column <= columns; column++, here++) {
      const s = overshot(column / columns, width);
      for (let i = 0; i < STRIDE; i++) {
        const near = coarse[a + i] + (coarse[b + i] - coarse[a + i]) * s;
        const far = coarse[d + i] + (coarse[c + i] - coarse[d + i]) * s;
        into[here * STRIDE + i] = near + (far - near) * t;
      }
    }
  }
  return here;
}

/** Those that share no vertex go first, for the reason in `shading-order.ts`. Returns where the indices end. */
function writeSquares(into: Uint16Array, start: number, { columns, rows }: Quad, first: number): number {
  let end = start;
  for (const isFirstPass of [true, false]) {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const isApart = (row % 2 === 0 || row === rows - 1) && (column % 2 === 0 || column === columns - 1);
        if (isApart !== isFirstPass) continue;
        const near = first + row * (columns + 1) + column;
        const far = near + columns + 1;
        into[end] = into[end + 3] = near;
        into[end + 1] = near + 1;
        into[end + 2] = into[end + 4] = far + 1;
        into[end + 5] = far;
        end += 6;
      }
    }
  }
  return end;
}
