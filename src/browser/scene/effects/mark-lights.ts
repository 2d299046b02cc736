import type { Mark } from '../../../core/view/marks';
import { between, distance } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import { MARK_TINTS } from './palette';
import { above, type Sprites } from './sprites';

const BEAD = { spacing: 0.22, speed: 0.6, most: 120 };
/** Lines through points, each so far across a face and so high. */
const CRACK = [
  [
    [0.1, 0.85],
    [-0.1, 0.62],
    [0.1, 0.42],
    [-0.08, 0.12],
  ],
  [
    [-0.1, 0.62],
    [-0.32, 0.55],
  ],
  [
    [0.1, 0.42],
    [0.33, 0.3],
  ],
];

/** Across the face that is most toward the eye. */
function drawCrack(sprites: Sprites, { x, y }: Position, eye: Position): void {
  const isSide = Math.abs(eye.x - x) > Math.abs(eye.y - y);
  const out = 0.58 * Math.sign(isSide ? eye.x - x : eye.y - y);
  for (const line of CRACK) {
    const points = line.map(([across, height]) => ({
      x: x + (isSide ? out : across),
      y: y + (isSide ? across : out),
      height,
    }));
    for (let i = 1; i < points.length; i++) sprites.streak(points[i - 1], points[i], 0.03, MARK_TINTS.smash, 2);
  }
}

/** What a mark raises above the floor, where a wall, a door or a body would hide it. */
export function drawMarkLight(sprites: Sprites, mark: Mark, eye: Position, seconds: number): void {
  const tint = MARK_TINTS[mark.kind];
  if (mark.kind === 'culprit') sprites.column(mark, 1.5, tint, 0.9);
  if (mark.kind === 'smash') drawCrack(sprites, mark, eye);
  if (!mark.reach) return;
  const end = { x: mark.x + mark.reach.x, y: mark.y + mark.reach.y };
  const length = distance(mark, end);
  sprites.column(end, 1.3, tint, 0.9);
  // From a wall, they fall to the floor.
  const drop = Number.isInteger(mark.x) || Number.isInteger(mark.y) ? 0.3 : 0;
  const first = (seconds * BEAD.speed) % BEAD.spacing;
  for (let along = first; along < Math.min(length, BEAD.most * BEAD.spacing); along += BEAD.spacing) {
    const height = 0.06 + drop * Math.max(0, 1 - along / 1.2) ** 2;
    sprites.speck('glow', above(between(mark, end, along / length), height), 0.035, tint, 2.6);
  }
}
