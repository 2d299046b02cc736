import type { Part } from '../blueprint';
import type { Mesh } from '../geometry/mesh';
import { clamp, cos } from '../geometry/scalar';
import { add, dot, length, subtract, times, unit, type Vec } from '../geometry/vector';
import type { Finish } from './materials';

export interface Vertex extends Finish {
  point: Vec;
  normal: Vec;
  joint: string;
}

/** A part, ready to be simplified. */
export interface Piece extends Pick<Part, 'detail' | 'only'> {
  vertices: Vertex[];
  indices: Uint32Array;
}

/** How far each point's neighbours fall away beneath it. */
function ridges(mesh: Mesh): number[] {
  const normals = mesh.normals();
  const sums = mesh.points.map(() => ({ fall: 0, count: 0 }));
  for (const triangle of mesh.triangles) {
    for (const here of triangle) {
      for (const there of triangle.filter((corner) => corner !== here)) {
        sums[here].fall += dot(normals[here], unit(subtract(mesh.points[here], mesh.points[there])));
        sums[here].count++;
      }
    }
  }
  return sums.map(({ fall, count }) => clamp((2.4 * fall) / (count || 1), -1, 1));
}

/** Gives a part its normals and its material. Normals are weighed by area, so a bevel never bends a flat face. */
export function paint({ mesh, material, joint, jointAt, detail, crease, only }: Part, batch: number): Piece {
  const triangles = mesh.triangles.filter((triangle) => length(mesh.facing(triangle)) > 1e-9);
  const facings = triangles.map((triangle) => mesh.facing(triangle));
  const directions = facings.map(unit);
  const touching = mesh.points.map((): number[] => []);
  triangles.forEach((triangle, face) => {
    for (const corner of triangle) touching[corner].push(face);
  });
  const ridge = ridges(mesh);
  const vertices: Vertex[] = [];
  const known = new Map<string, number>();
  const vertexAt = (corner: number, face: number) => {
    const smooth = touching[corner].filter((other) => dot(directions[face], directions[other]) > cos(crease));
    const normal = unit(smooth.map((other) => facings[other]).reduce(add));
    // Normals that nearly agree share a vertex.
    const key = `${corner}:${times(normal, 3).map(Math.round)}`;
    const found = known.get(key);
    if (found !== undefined) return found;
    const point = mesh.points[corner];
    known.set(key, vertices.length);
    const finish = material({ point, normal, ridge: ridge[corner], batch });
    return vertices.push({ point, normal, joint: jointAt?.(point) ?? joint, ...finish }) - 1;
  };
  const indices = triangles.flatMap((triangle, face) => triangle.map((corner) => vertexAt(corner, face)));
  return { vertices, indices: Uint32Array.from(indices), detail, only };
}
