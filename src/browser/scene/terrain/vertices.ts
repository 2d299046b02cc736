import type { Slot } from '../../../core/content/themes';
import { add, type Corner, cross, dot, type Face, type Paint, scale, type Vector } from '../architecture/face';
import { FACET, facetOf } from './facets';

/** The floats of a terrain vertex, in order. `terrain.vertex.glsl` says what each holds. */
export const ATTRIBUTES = { position: 3, normal: 3, tangent: 4, sheet: 3, paint: 3, probe: 2 };
export const STRIDE = Object.values(ATTRIBUTES).reduce((sum, size) => sum + size);

/** In `paint`: read the slot from the data texture. */
const FROM_CELL = -1;
/** Light is read this far in front of a surface, clear of the dark texels inside walls. */
const PROBE_REACH = 0.11;

/** The triangles of a cell's interior, or of the trim at its corner. Thousands are kept, so they hold no objects. */
export interface Part {
  readonly vertices: Float32Array;
  readonly indices: Uint16Array;
  readonly facets: Float32Array;
}

export const floatsIn = (parts: readonly Part[]): number =>
  parts.reduce((sum, { vertices }) => sum + vertices.length, 0);

/** Many cells have no trim, or none of one surface. */
export const NOTHING: Part = { vertices: new Float32Array(), indices: new Uint16Array(), facets: new Float32Array() };

const isSame = (a: Vector, b: Vector): boolean => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
const distinct = (corners: readonly Corner[]): Corner[] =>
  corners.filter(({ at }, i) => !isSame(at, corners[(i + 1) % corners.length].at));

/** Each face becomes a fan about its first corner. */
export function triangulate(given: readonly Face[], slots: Record<string, Slot>): Part {
  const faces = given
    .map(({ corners, paint, litFrom }) => ({ corners: distinct(corners), paint, litFrom }))
    .filter(({ corners }) => corners.length > 2);
  if (faces.length === 0) return NOTHING;
  const cornerCount = faces.reduce((sum, { corners }) => sum + corners.length, 0);
  const vertices = new Float32Array(cornerCount * STRIDE);
  const indices = new Uint16Array((cornerCount - 2 * faces.length) * 3);
  const facets = new Float32Array(faces.length * FACET);
  let first = 0;
  let end = 0;
  faces.forEach((face, index) => {
    const { corners } = face;
    const { alongU, alongV, facing } = frameOf(corners);
    writeCorners(vertices, first * STRIDE, face, alongU, alongV, sourceOf(face.paint, slots));
    const isReversed = dot(facing, corners[0].normal) > 0;
    for (let i = first + 2; i < first + corners.length; i++) {
      indices[end++] = first;
      indices[end++] = isReversed ? i : i - 1;
      indices[end++] = isReversed ? i - 1 : i;
    }
    facets.set(facetOf(corners, end, isReversed ? facing : scale(facing, -1)), index * FACET);
    first += corners.length;
  });
  return { vertices, indices, facets };
}

/** Written out number by number, as much of the time of building is spent here. */
function writeCorners(
  into: Float32Array,
  from: number,
  face: Face,
  alongU: Vector,
  alongV: Vector,
  source: Vector,
): void {
  let i = from;
  for (const { at, normal, u, v, exposure = 1 } of face.corners) {
    const lean = dot(alongU, normal);
    const x = alongU[0] - normal[0] * lean;
    const y = alongU[1] - normal[1] * lean;
    const z = alongU[2] - normal[2] * lean;
    const length = Math.sqrt(x * x + y * y + z * z);
    for (let axis = 0; axis < 3; axis++) into[i++] = at[axis];
    for (let axis = 0; axis < 3; axis++) into[i++] = normal[axis];
    into[i++] = x / length;
    into[i++] = y / length;
    into[i++] = z / length;
    into[i++] = Math.sign(dot(cross(normal, alongU), alongV));
    into[i++] = u;
    into[i++] = v;
    into[i++] = exposure;
    for (let axis = 0; axis < 3; axis++) into[i++] = source[axis];
    into[i++] = face.litFrom?.x ?? at[0] + normal[0] * PROBE_REACH;
    into[i++] = face.litFrom?.y ?? at[2] + normal[2] * PROBE_REACH;
  }
}

/** The directions in which the texture's axes run over a face, and the side from which its corners turn. */
function frameOf([a, b, c]: readonly Corner[]): Record<'alongU' | 'alongV' | 'facing', Vector> {
  const [ab, ac] = [add(b.at, a.at, -1), add(c.at, a.at, -1)];
  const sign = Math.sign((b.u - a.u) * (c.v - a.v) - (c.u - a.u) * (b.v - a.v));
  return {
    alongU: scale(add(scale(ab, c.v - a.v), ac, a.v - b.v), sign),
    alongV: scale(add(scale(ac, b.u - a.u), ab, a.u - c.u), sign),
    facing: cross(ab, ac),
  };
}

function sourceOf(paint: Paint, slots: Record<string, Slot>): Vector {
  if (!('material' in paint)) return [FROM_CELL, paint.x, paint.y];
  const { array, layer, variants } = slots[paint.material];
  return [array, layer + Math.floor(paint.variant * variants), 0];
}
