import { slotsOf, themeNamed } from '../../../core/content/themes';
import { add, cross, dot } from '../architecture/face';
import { STRIDE, triangulate } from '../terrain/vertices';

export const partOf = (faces, theme) => triangulate(faces, slotsOf(themeNamed(theme)));

/** The triangles of a part as the GPU is given them, each a corner and two edges. */
export function trianglesOf({ vertices, indices }) {
  const points = Array.from(indices, (index) => vertices.slice(index * STRIDE, index * STRIDE + 3));
  return Array.from({ length: points.length / 3 }, (_, i) => {
    const [a, b, c] = points.slice(i * 3, i * 3 + 3);
    return [a, add(b, a, -1), add(c, a, -1)];
  });
}

const HAIR = 1e-7;

/** Whether a ray meets the side of a triangle that is drawn. */
export function strikes(from, heading, [corner, first, second]) {
  const across = cross(heading, second);
  const size = dot(first, across);
  if (size >= 0) return false;
  const offset = add(from, corner, -1);
  const u = dot(offset, across) / size;
  if (u < -HAIR || u > 1 + HAIR) return false;
  const other = cross(offset, first);
  const v = dot(heading, other) / size;
  return v >= -HAIR && u + v <= 1 + HAIR && dot(second, other) / size > 0;
}
