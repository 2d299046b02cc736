import {
  across,
  along,
  blend,
  cross,
  dot,
  length,
  mean,
  spreadDirection,
  subtract,
  type Vec,
} from '../geometry/vector';
import type { Vertex } from './paint';

const DIRECTIONS = 72;
const RESOLUTION = 256;
const MARGIN = 4;

/** Draws triangles of (column, row, height), keeping the greatest height in each texel. */
function heightMap(points: Vec[], indices: number[]): Float32Array {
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

type Site = Pick<Vertex, 'point' | 'normal'>;

/** Draws the triangles as seen from `sky`, and returns whether a site is in its light. */
function shadowMap(points: Vec[], indices: number[], sky: Vec): (site: Site) => boolean {
  const axes = across(sky);
  const [columns, rows] = axes.map((axis) => points.map((point) => dot(point, axis)));
  const [left, bottom] = [Math.min(...columns), Math.min(...rows)];
  const texel = Math.max(Math.max(...columns) - left, Math.max(...rows) - bottom) / (RESOLUTION - 2 * MARGIN);
  const project = (point: Vec): Vec => [
    (dot(point, axes[0]) - left) / texel + MARGIN,
    (dot(point, axes[1]) - bottom) / texel + MARGIN,
    dot(point, sky) / texel,
  ];
  const heights = heightMap(points.map(project), indices);
  return ({ point, normal }) => {
    // The lift keeps a surface from shadowing itself.
    const [x, y, height] = project(along(point, normal, 1.5 * texel));
    return heights[Math.round(y) * RESOLUTION + Math.round(x)] <= height;
  };
}

/**
 * The share of the sky that each vertex sees past the triangles. It is sampled on the faces round the vertex, since
 * the corners of a plank in plain view may all be buried.
 */
export function openness(vertices: Site[], indices: number[]): number[] {
  const points = vertices.map(({ point }) => point);
  const samples = indices.map((vertex, index) => {
    const first = index - (index % 3);
    const [a, b, c] = indices.slice(first, first + 3).map((corner) => points[corner]);
    const area = length(cross(subtract(b, a), subtract(c, a)));
    return { vertex, area, point: blend(points[vertex], mean([a, b, c]), 0.4), normal: vertices[vertex].normal };
  });
  const seen = vertices.map(() => ({ open: 0, all: 0 }));
  for (let index = 0; index < DIRECTIONS; index++) {
    const sky = spreadDirection(index, DIRECTIONS);
    const isLit = shadowMap(points, indices, sky);
    for (const sample of samples) {
      const weight = sample.area * dot(sample.normal, sky);
      if (weight <= 0) continue;
      seen[sample.vertex].all += weight;
      if (isLit(sample)) seen[sample.vertex].open += weight;
    }
  }
  return seen.map(({ open, all }) => open / (all || 1));
}
