import type { Slot } from '../../../core/content/themes';
import { add, type Corner, cross, dot, type Face, type Paint, scale, unit, type Vector } from '../architecture/face';

/** The floats of a terrain vertex, in order. `terrain.vertex.glsl` says what each holds. */
export const ATTRIBUTES = { position: 3, normal: 3, tangent: 4, sheet: 3, paint: 3, probe: 2 };
export const STRIDE = Object.values(ATTRIBUTES).reduce((sum, size) => sum + size);

/** In `paint`: read the slot from the data texture. */
const FROM_CELL = -1;
/** Light is read this far in front of a surface, clear of the dark texels inside walls. */
const PROBE_REACH = 0.11;

/** The triangles of a cell's interior, or of the trim at its corner. */
export interface Part {
  readonly vertices: Float32Array;
  readonly indices: Uint16Array;
  readonly polygons: readonly Polygon[];
}

/** A face's corners among the vertices, and whether its front is the side from which they turn the other way. */
export interface Polygon {
  readonly first: number;
  readonly count: number;
  readonly isReversed: boolean;
}

export function triangulate(faces: readonly Face[], slots: Record<string, Slot>): Part {
  const polygons: Polygon[] = [];
  const vertices: number[] = [];
  const indices: number[] = [];
  for (const { corners: all, paint, litFrom } of faces) {
    const corners = all.filter(({ at }, i) => !at.every((value, axis) => value === all[(i + 1) % all.length].at[axis]));
    if (corners.length < 3) continue;
    const { alongU, alongV, facing } = frameOf(corners);
    const source = sourceOf(paint, slots);

    const first = vertices.length / STRIDE;
    for (const { at, normal, u, v, exposure = 1 } of corners) {
      const tangent = unit(add(alongU, normal, -dot(alongU, normal)));
      const handedness = Math.sign(dot(cross(normal, tangent), alongV));
      const probe = litFrom ?? { x: at[0] + normal[0] * PROBE_REACH, y: at[2] + normal[2] * PROBE_REACH };
      vertices.push(at[0], at[1], at[2], normal[0], normal[1], normal[2], tangent[0], tangent[1], tangent[2]);
      vertices.push(handedness, u, v, exposure, source[0], source[1], source[2], probe.x, probe.y);
    }
    const isReversed = dot(facing, corners[0].normal) > 0;
    polygons.push({ first, count: corners.length, isReversed });
    for (let i = first + 2; i < first + corners.length; i++)
      indices.push(first, isReversed ? i : i - 1, isReversed ? i - 1 : i);
  }
  return { vertices: new Float32Array(vertices), indices: new Uint16Array(indices), polygons };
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

function sourceOf(paint: Paint, slots: Record<string, Slot>): number[] {
  if (!('material' in paint)) return [FROM_CELL, paint.x, paint.y];
  const { array, layer, variants } = slots[paint.material];
  return [array, layer + Math.floor(paint.variant * variants), 0];
}
