import { add, type Corner, dot, unit, type Vector } from '../architecture/face';

/** The floats that describe one face of a part: where its indices end, its lowest corner, and the way that it faces. */
export const FACET = 7;
/** Sines. A face that is warped by more than the first is always drawn, and any other until the second past edge-on. */
const [WARP, LEEWAY] = [0.02, 0.07];

export function facetOf(corners: readonly Corner[], end: number, facing: Vector): number[] {
  const front = unit(facing);
  const { at: point } = corners[0];
  const last = corners[corners.length - 1].at;
  const isFlat = [point, corners[2].at].every(
    (from) => from === last || Math.abs(dot(unit(add(last, from, -1)), front)) < WARP,
  );
  const lowest = corners.reduce((least, { at }) => (at[1] < least[1] ? at : least), point);
  return [end, ...lowest, ...(isFlat ? front : [0, 0, 0])];
}

/** Whether the face whose facet begins at an offset is above a ceiling, or has its back to the eye. */
export function isHidden(facets: Float32Array, at: number, eye: Vector, ceiling: number): boolean {
  if (facets[at + 2] > ceiling) return true;
  const x = eye[0] - facets[at + 1];
  const y = eye[1] - facets[at + 2];
  const z = eye[2] - facets[at + 3];
  const ahead = x * facets[at + 4] + y * facets[at + 5] + z * facets[at + 6];
  return ahead < 0 && ahead * ahead > LEEWAY * LEEWAY * (x * x + y * y + z * z);
}
