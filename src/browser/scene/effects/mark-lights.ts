import type { Mark } from '../../../core/view/marks';
import { between, distance } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import { MARK_TINTS } from './palette';
import { above, type Sprites } from './sprites';

const BEAD = { spacing: 0.22, speed: 0.6, most: 120 };

/** What a mark raises above the floor, where a wall, a door or a body would hide it. */
export function drawMarkLight(sprites: Sprites, mark: Mark, eye: Position, seconds: number): void {
  const tint = MARK_TINTS[mark.kind];
  if (mark.kind === 'culprit') sprites.column(mark, 1.5, tint, 0.9);
  if (mark.kind === 'smash') {
    const face = between(mark, eye, Math.min(0.5, 0.72 / (distance(mark, eye) || 1)));
    sprites.speck('star', above(face, 0.45), 0.26 + 0.03 * Math.sin(seconds * 5), tint, 1.3);
  }
  if (!mark.reach) return;
  const end = { x: mark.x + mark.reach.x, y: mark.y + mark.reach.y };
  const length = distance(mark, end);
  sprites.column(end, 1.3, tint, 0.9);
  const first = (seconds * BEAD.speed) % BEAD.spacing;
  for (let along = first; along < Math.min(length, BEAD.most * BEAD.spacing); along += BEAD.spacing) {
    // They fall from the height of a lever to the floor.
    const height = 0.06 + 0.3 * Math.max(0, 1 - along / 1.2) ** 2;
    sprites.speck('glow', above(between(mark, end, along / length), height), 0.035, tint, 2.6);
  }
}
