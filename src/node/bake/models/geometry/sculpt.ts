import { Mesh, type Triangle } from './mesh';
import { clamp, mix } from './scalar';
import { along, blend, distance, dot, length, mean, subtract, type Vec } from './vector';

/** Roughly the distance to a surface; negative inside it. */
type Field = (point: Vec) => number;

export function lump(centre: Vec, radii: Vec): Field {
  const least = Math.min(...radii);
  return ([x, y, z]) =>
    (length([(x - centre[0]) / radii[0], (y - centre[1]) / radii[1], (z - centre[2]) / radii[2]]) - 1) * least;
}

export function limb(from: Vec, to: Vec, fromRadius: number, toRadius = fromRadius): Field {
  const axis = subtract(to, from);
  return (point) => {
    const t = clamp(dot(subtract(point, from), axis) / dot(axis, axis));
    return distance(point, along(from, axis, t)) - mix(fromRadius, toRadius, t);
  };
}

function softMin(a: number, b: number, softness: number): number {
  const overlap = Math.max(softness - Math.abs(a - b), 0);
  return Math.min(a, b) - (overlap * overlap) / (4 * softness);
}

export function fuse(softness: number, ...fields: Field[]): Field {
  return (point) => fields.reduce((nearest, field) => softMin(nearest, field(point), softness), 9);
}

export function carve(softness: number, body: Field, ...hollows: Field[]): Field {
  return (point) => -hollows.reduce((nearest, hollow) => softMin(nearest, hollow(point), softness), -body(point));
}

/** The right half of a field, and its reflection. */
export function symmetric(field: Field): Field {
  return ([x, y, z]) => field([Math.abs(x), y, z]);
}

/** Meshes a field between two corners by surface nets: one point in each grid cell that the surface crosses. */
export function sculpt(field: Field, low: Vec, high: Vec, grain: number): Mesh {
  const [width, height, depth] = subtract(high, low).map((span) => Math.ceil(span / grain) + 1);
  const strides = [1, width, width * height];
  const place = (node: number) =>
    along(low, [node % width, Math.floor(node / width) % height, Math.floor(node / strides[2])], grain);
  const values = Float32Array.from({ length: width * height * depth }, (_, node) => field(place(node)));
  const cells = new Map<number, { index: number; crossings: Vec[] }>();
  const triangles: Triangle[] = [];
  const meet = (node: number, crossing: Vec) => {
    const cell = cells.get(node) ?? { index: cells.size, crossings: [] };
    cells.set(node, cell);
    cell.crossings.push(crossing);
    return cell.index;
  };
  values.forEach((here, node) => {
    for (let axis = 0; axis < 3; axis++) {
      const there = values[node + strides[axis]] ?? here;
      if (here < 0 === there < 0) continue;
      const crossing = blend(place(node), place(node + strides[axis]), here / (here - there));
      const [u, v] = [strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
      const quad = [node - u - v, node - v, node, node - u].map((cell) => meet(cell, crossing));
      const [a, b, c, d] = here < 0 ? quad : quad.reverse();
      triangles.push([a, b, c], [a, c, d]);
    }
  });
  return new Mesh(
    [...cells.values()].map((cell) => mean(cell.crossings)),
    triangles,
  );
}
