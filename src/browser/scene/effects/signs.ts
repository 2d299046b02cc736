import type { Spawn } from '../../../core/sim/level';
import type { Figure } from '../../../core/view/figure';
import { between, distance } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import { EYE_HEIGHT } from '../head';
import type { Tint } from './quads';
import { above, type Sprites } from './sprites';

const HEALTH: Tint = [1, 0.36, 0.28];
const SLEEP: Tint = [0.72, 0.85, 1];
const MOST_PIPS = 12;
const RANGE = 12;
/** The steepest that a sign stands above the line of sight, so that a tall neighbour's stays in view. */
const STEEPEST = 0.46;

/** Over a whole creature: letters that rise from a sleeper, and the health left to one that is wounded. */
export function drawSigns(
  sprites: Sprites,
  figure: Figure,
  { health }: Spawn,
  top: number,
  eye: Position,
  seconds: number,
): void {
  const away = distance(figure, eye);
  if (figure.isDead || away > RANGE || away === 0) return;
  // It is brought toward the eye, out of the body, without seeming to move.
  const share = Math.max(0.4, 1 - (figure.size * 0.6) / away);
  const rise = Math.min(top + 0.1 - EYE_HEIGHT, STEEPEST * away) * share;
  const at = above(between(eye, figure, share), EYE_HEIGHT + rise);
  const radius = (0.02 + 0.013 * away) * share;

  if (figure.wounds > 0 && Number.isFinite(health)) {
    const count = Math.min(MOST_PIPS, health);
    sprites.pips(at, radius, Math.ceil((count * (health - figure.wounds)) / health), count, HEALTH);
  }
  if (!figure.isAsleep) return;
  for (let letter = 0; letter < 3; letter++) {
    const age = (seconds * 0.3 + letter / 3 + figure.creature * 0.37) % 1;
    const aside = (age * 4 * radius) / away;
    const point = {
      x: at.x + (eye.y - figure.y) * aside,
      y: at.y + (figure.x - eye.x) * aside,
      height: at.height + (age * 7 - 1) * radius,
    };
    sprites.speck('sleep', point, radius * (0.8 + age), SLEEP, Math.min(1, 2 * Math.sin(age * Math.PI)));
  }
}
