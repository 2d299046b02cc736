import { sheet } from './lofts';
import type { Mesh } from './mesh';
import { mix, series } from './scalar';
import { along, blend, subtract, unit, type Vec } from './vector';

/** Each rune is one stroke through x, y, x, y… */
const RUNES = [
  [-1, -1, -1, 1, 1, 0.4, -1, 0, 1, -1],
  [-1, 1, 1, 1, 0, 0, 0, -1],
  [-1, -1, -1, 0.3, 0, 1, 1, 0.3, 0, -0.3],
  [0, -1, 0, 1, 1, 0.3],
  [-1, -1, -1, 1, 1, 0.2, 1, -1],
  [1, 1, -1, 0, 1, -1],
  [-1, 0.4, 0, 1, 0, -1, 1, -0.4],
  [-1, -1, 0, 1, 1, -1],
];

/** A flat line through x, y, x, y…, facing +z. Each leg has `steps` pieces, so that it can be bent over a body. */
export function stroke(through: number[], width: number, steps = 1): Mesh[] {
  const points = series(through.length / 2, (i): Vec => [through[2 * i], through[2 * i + 1], 0]);
  return points.slice(1).map((to, index) => {
    const heading = unit(subtract(to, points[index]));
    const [start, end] = [along(points[index], heading, -0.3 * width), along(to, heading, 0.3 * width)];
    return sheet(steps, 1, (u, v) =>
      along(blend(start, end, u), [-heading[1], heading[0], 0], width * mix(-0.5, 0.5, v)),
    );
  });
}

/** One of the runes, `height` tall, about the origin. */
export function rune(index: number, height: number, width: number): Mesh[] {
  const sized = RUNES[index % RUNES.length].map((value, i) => value * height * (i % 2 ? 0.5 : 0.26));
  return stroke(sized, width);
}
