import { Mesh, type Triangle } from './mesh';
import type { Dice } from './noise';
import { clamp, series } from './scalar';
import { across, along, blend, distance, dot, mean, times, unit, type Vec } from './vector';

/** A convex solid is the space behind all of its planes. */
export interface Plane {
  normal: Vec;
  offset: number;
}

function clip(polygon: Vec[], { normal, offset }: Plane): Vec[] {
  return polygon.flatMap((point, index) => {
    const next = polygon[(index + 1) % polygon.length];
    const [here, there] = [dot(point, normal) - offset, dot(next, normal) - offset];
    const kept = here <= 0 ? [point] : [];
    return here * there < 0 ? [...kept, blend(point, next, here / (here - there))] : kept;
  });
}

export function faceOn(plane: Plane, planes: Plane[]): Vec[] {
  const [first, second] = across(plane.normal);
  const centre = times(plane.normal, plane.offset);
  const vast = [first, second, times(first, -1), times(second, -1)].map((way) => along(centre, way, 20));
  return planes.filter((other) => other !== plane).reduce(clip, vast);
}

/** Meshes a convex solid with flat faces and edges worn round over about `bevel`. */
function solid(planes: Plane[], bevel: number): Mesh {
  const faces = planes.map((plane) => ({ plane, corners: faceOn(plane, planes) }));
  const points: Vec[] = [];
  const triangles: Triangle[] = [];
  const inside = (point: Vec, depth: number, free?: Plane) => {
    const meeting = planes.filter((plane) => plane !== free && dot(point, plane.normal) > plane.offset - 1e-7);
    return meeting.reduce((moved, { normal }) => along(moved, normal, -depth), point);
  };
  for (const { plane, corners } of faces.filter((face) => face.corners.length > 2)) {
    const count = corners.length;
    const centre = mean(corners);
    const start = points.length;
    const inset = (corner: Vec) => {
      const moved = inside(corner, bevel, plane);
      const onFace = along(moved, plane.normal, plane.offset - dot(moved, plane.normal));
      const isBox = planes.length === 6;
      return isBox ? onFace : blend(corner, centre, clamp((1.6 * bevel) / distance(corner, centre), 0, 0.6));
    };
    points.push(...corners.map((corner) => inside(corner, bevel * 0.22)), ...corners.map(inset), centre);
    for (let index = 0; index < count; index++) {
      const [here, next] = [start + index, start + ((index + 1) % count)];
      triangles.push([here, next, next + count], [here, next + count, here + count]);
      triangles.push([here + count, next + count, start + 2 * count]);
    }
  }
  return new Mesh(points, triangles).welded();
}

function boxPlanes(width: number, height: number, depth: number): Plane[] {
  return [width, height, depth].flatMap((size, axis) =>
    [1, -1].map((sign) => ({ normal: series(3, (i) => (i === axis ? sign : 0)) as Vec, offset: size / 2 })),
  );
}

/** A bevelled box about the origin. */
export const box = (width: number, height: number, depth: number, bevel = Math.min(width, height, depth) / 6): Mesh =>
  solid(boxPlanes(width, height, depth), bevel);

/** A dressed stone with its corners knocked off. */
export function block(width: number, height: number, depth: number, roll: Dice): Mesh {
  const least = Math.min(width, height, depth);
  const chips = series(3, () => {
    const normal = unit(series(3, () => roll(0.4, 1) * Math.sign(roll(-1, 1))) as Vec);
    const corner = dot(normal.map(Math.abs) as Vec, [width / 2, height / 2, depth / 2]);
    return { normal, offset: corner - least * roll(0.1, 0.28) };
  });
  return solid([...boxPlanes(width, height, depth), ...chips], least / 12);
}

/**
 * A blade or an emblem in the plane z = 0, thickest at its middle. `outline` is x, y, x, y… turning from +x to +y,
 * and all of it must be in sight of the origin.
 */
export function blade(outline: number[], thickness: number, flat = 0.7): Mesh {
  const edge = series(outline.length / 2, (index): Vec => [outline[index * 2], outline[index * 2 + 1], 0]);
  const count = edge.length;
  const face = (z: number): Vec[] => [...edge.map(([x, y]): Vec => [x * flat, y * flat, z]), [0, 0, z]];
  const side = (start: number) =>
    edge.flatMap((_, here): Triangle[] => {
      const next = (here + 1) % count;
      return [
        [here, next, start + next],
        [here, start + next, start + here],
        [start + here, start + next, start + count],
      ];
    });
  const back = side(2 * count + 1).map(([a, b, c]): Triangle => [a, c, b]);
  return new Mesh([...edge, ...face(thickness / 2), ...face(-thickness / 2)], [...side(count), ...back]).welded();
}
