import { headingAt, WINDS } from '../../../core/sim/direction';
import type { Level } from '../../../core/sim/level';
import { EXIT } from '../../../core/sim/tile';
import { centreOf, compassBearing, distance } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';

/** In cells: about five rooms. */
const FAR = 50;

/** A generated floor has one way out. */
export function stairsOf({ grid, tiles }: Level): Position {
  const cell = tiles.findIndex((tile) => (tile & EXIT) !== 0);
  return centreOf(grid, cell);
}

/** Such as "far northeast". It is as the crow flies, and gives no route away. */
export function bearingWords(from: Position, to: Position): string {
  const wind = WINDS[headingAt(Math.round(compassBearing(from, to) / 45))];
  return distance(from, to) > FAR ? `far ${wind}` : wind;
}
