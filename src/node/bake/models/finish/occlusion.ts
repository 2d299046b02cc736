import { across, along, dot, spreadDirection, type Vec } from '../geometry/vector';
import type { Vertex } from './paint';

const DIRECTIONS = 72;
const RESOLUTION = 256;

/** Draws triangles of (column, row, height), keeping the greatest height in each texel. */
function heightMap(points: Vec[], indices: ArrayLike<number>): Float32Array {
  const heights = new Float32Array(RESOLUTION * RESOLUTION).fill(-Infinity);
  for (let index = 0; index < indices.length; index += 3) {
    const [a, b, c] = [points[indices[index]], points[indices[index + 1]], points[indices[index + 2]]];
    const area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    const [right, top] = [Math.max(a[0], b[0], c[0]), Math.max(a[1], b[1], c[1])];
    for (let y = Math.ceil(Math.min(a[1], b[1], c[1])); y <= top; y++) {
      for (let x = Math.ceil(Math.min(a[0], b[0], c[0])); x <= right; x++) {
        const u = ((x - a[0]) * (c[1] - a[1]) - (y - a[1]) * (c[0] - a[0])) / area;
        const v = ((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])) / area;
        if (!(u >= 0 && v >= 0 && u + v <= 1)) continue;
        const texel = y * RESOLUTION + x;
        heights[texel] = Math.max(heights[texel], a[2] + u * (b[2] - a[2]) + v * (c[2] - a[2]));
      }
    }
  }
  return heights;
}

/** The share of the sky that each vertex sees past the triangles, found by drawing them from all round. */
export function openness(vertices: Pick<Vertex, 'point' | 'normal'>[], indices: ArrayLike<number>): number[] {
  const seen = vertices.map(() => ({ open: 0, all: 0 }));
  for (let index = 0; index < DIRECTIONS; index++) {
    const sky = spreadDirection(index, DIRECTIONS);
    const axes = across(sky);
    const [columns, rows] = axes.map((axis) => vertices.map(({ point }) => dot(point, axis)));
    const [left, bottom] = [Math.min(...columns), Math.min(...rows)];
    const texel = Math.max(Math.max(...columns) - left, Math.max(...rows) - bottom) / (RESOLUTION - 8);
    const project = (point: Vec): Vec => [
      (dot(point, axes[0]) - left) / texel + 4,
      (dot(point, axes[1]) - bottom) / texel + 4,
      dot(point, sky) / texel,
    ];
    const heights = heightMap(
      vertices.map(({ point }) => project(point)),
      indices,
    );
    vertices.forEach(({ point, normal }, vertex) => {
      const weight = Math.max(dot(normal, sky), 0);
      // The lift keeps a surface from shadowing itself.
      const [x, y, height] = project(along(point, normal, 1.5 * texel));
      seen[vertex].all += weight;
      if (heights[Math.round(y) * RESOLUTION + Math.round(x)] <= height) seen[vertex].open += weight;
    });
  }
  return seen.map(({ open, all }) => open / all);
}
