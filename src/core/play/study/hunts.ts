import { deedOf, headingOf, STAY, STRIKE } from '../../sim/choice';
import type { Direction } from '../../sim/direction';
import type { Cell } from '../../sim/grid';
import type { Level, Spawn } from '../../sim/level';
import { gunner } from '../../sim/movers/gunner';
import { hunter, huntFrom } from '../../sim/movers/hunter/hunter';
import type { State } from '../../sim/state';
import { begin } from '../../sim/step';

/** The way that a hunter would take to a player who stood still, were no other waking creature about. */
export interface Hunt {
  readonly creature: number;
  /** Its top-left cell, from where it starts. */
  readonly places: readonly Cell[];
  /** It ends in a strike. Otherwise the hunter only presses as close as it can. */
  readonly arrives: boolean;
  readonly isAsleep: boolean;
}

export const isHunter = ({ mover }: Spawn): boolean => mover === hunter || mover === gunner;

/** Of each hunter within the level's range of the start. */
export function huntsOf(level: Level): Hunt[] {
  const hunters = [...level.creatures.keys()].filter((creature) => {
    const spawn = level.creatures[creature];
    return isHunter(spawn) && level.grid.gap(level.start, spawn.at ?? 0, spawn.size) <= level.range;
  });
  if (hunters.length === 0) return [];
  const state = begin(level);
  const sleepers = hunters.filter((creature) => state.bodies.isAsleep(creature));
  // Those awake go first, since they plan round sleepers.
  const waking = hunters.flatMap((creature) => (state.bodies.isAsleep(creature) ? [] : trace(state, creature, false)));
  for (const creature of sleepers) state.bodies.setAsleep(creature, false);
  return [...waking, ...sleepers.map((creature) => trace(state, creature, true))];
}

/** Each choice lowers the cost that is left or else the distance, so it ends. */
function trace(state: State, creature: number, isAsleep: boolean): Hunt {
  let place = state.bodies.placeOf(creature);
  let facing = state.bodies.facingOf(creature) as Direction;
  const places = [place];
  for (;;) {
    const choice = huntFrom(state, state.level.creatures[creature], place, facing);
    if (choice === STAY || deedOf(choice) === STRIKE) return { creature, places, arrives: choice !== STAY, isAsleep };
    facing = headingOf(choice) as Direction;
    place = state.grid.next(place, facing);
    places.push(place);
  }
}
