import { deedOf, FACE, headingOf, SPECIAL } from '../choice';
import { eighthsOf, headingAt } from '../direction';
import type { Mover } from '../kind';
import { gazeOf } from '../ways';
import { beeline, type Gait } from './beeliner';

const BEAM_REACH = 6;

/** A beeliner that must first turn to face the player, an eighth at a time, and whose beam holds them. */
export const starer = (gait: Gait): Mover => ({
  givesWay: true,
  strafes: true,

  choose(state, creature) {
    const { grid, bodies, player } = state;
    const place = bodies.placeOf(creature);
    const facing = bodies.facingOf(creature);
    const eighths = (eighthsOf(grid.toward(place, player)) - eighthsOf(facing)) & 7;
    if (eighths !== 0) return FACE | headingAt(eighthsOf(facing) + (eighths <= 4 ? 1 : -1));
    // It never renews a hold, or the player could not get away.
    const canHold = state.held === 0 && gazeOf(state, place, facing, BEAM_REACH).indexOf(player) > 0;
    return canHold ? SPECIAL | facing : beeline(state, creature, gait);
  },

  follow({ state, events }, creature, choice, from) {
    if (deedOf(choice) !== SPECIAL) return;
    // One more, for the end of this turn.
    state.held = 2;
    events.push({ kind: 'beam', creature, from, direction: headingOf(choice), to: state.player });
  },
});
