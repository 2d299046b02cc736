import { dot, mean, subtract } from '../geometry/vector';
import { facingOf, total, trianglesOf } from './read-model';

const BRIGHT = 128;

const isLeftOf = (from, to, point) =>
  (to[0] - from[0]) * (point[1] - from[1]) > (to[1] - from[1]) * (point[0] - from[0]);

/** The area of bright faces that nothing hides, looking along z from the front (`side` 1) or from behind (-1). */
export function glowSeenFrom(model, side) {
  const faces = trianglesOf(model, 'near')
    .map((corners) => ({
      points: corners.map((corner) => model.points[corner]),
      facing: facingOf(model, corners),
      isBright: corners.every((corner) => model.glows[corner] >= BRIGHT),
    }))
    .filter(({ facing }) => side * facing[2] > 0);
  const hides = ({ points, facing }, spot) =>
    points.every((from, i) => isLeftOf(from, points[(i + 1) % 3], spot) === side > 0) &&
    dot(facing, subtract(points[0], spot)) > 0;
  const seen = faces.filter((face) => {
    const middle = mean(face.points);
    return face.isBright && !faces.some((other) => other !== face && hides(other, middle));
  });
  return total(seen.map(({ facing }) => (side * facing[2]) / 2));
}
