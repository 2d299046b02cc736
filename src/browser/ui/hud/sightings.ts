import { namesOf } from '../../../core/content/terrain-pack';
import type { Game } from '../../../core/play/game';
import type { Kind } from '../../../core/sim/kind';
import { wholeOf } from '../../../core/sim/level';
import { isInSight } from '../../../core/sim/ways';
import type { Figure } from '../../../core/view/figure';
import { centreOf } from '../../../core/view/places';
import { isAhead } from './door-marks';

/** Further off, a creature is only a shape in the dark. */
const KNOWN_WITHIN = 9;
/** So near, it is noticed whichever way the player looks. */
const FELT_WITHIN = 1;

/** The kinds in view that are not among those already met, nearest first. */
export function newKindsInView(game: Game, yaw: number, met: readonly string[]): Kind[] {
  const { state, level, view } = game;
  const { grid, bodies, player } = state;
  const gapTo = ({ creature, size }: Figure): number => grid.gap(player, bodies.placeOf(creature), size);
  const isInView = (figure: Figure): boolean =>
    gapTo(figure) <= KNOWN_WITHIN &&
    grid
      .square(bodies.placeOf(figure.creature), figure.size)
      .filter((cell) => grid.gap(player, cell) <= FELT_WITHIN || isAhead(view.eye, yaw, centreOf(grid, cell)))
      .some((cell) => isInSight(state, player, cell));
  const kindOf = ({ creature }: Figure): Kind => level.creatures[wholeOf(level, creature)].kind;
  const strangers = view.figures
    .filter(({ creature }) => bodies.isPresent(creature) && level.creatures[creature].kind.part !== 'ghost')
    .filter((figure) => !met.includes(namesOf(kindOf(figure)).name) && isInView(figure))
    .sort((a, b) => gapTo(a) - gapTo(b));
  return [...new Map(strangers.map(kindOf).map((kind) => [namesOf(kind).name, kind])).values()];
}
