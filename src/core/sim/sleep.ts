import { NOBODY } from './bodies';
import { PRECEDENCE, reverse } from './direction';
import { wholeOf } from './level';
import type { Proceedings } from './proceedings';
import { gazeOf, isInSight } from './ways';

/** A sleeper wakes when it sees the player within this many cells. */
const WAKE_RANGE = 4;

/** Wakes the creature that this is, or is a part of. */
export function wake({ state, events }: Proceedings, part: number): void {
  const creature = wholeOf(state.level, part);
  if (!state.bodies.isAsleep(creature)) return;
  state.bodies.setAsleep(creature, false);
  events.push({ kind: 'wake', creature });
}

/** Sleepers are found by looking outward from the player, so those elsewhere cost nothing. */
export function settleSleep(turn: Proceedings): void {
  const { level, bodies } = turn.state;
  const { sleepers, starers } = bodies.census;
  if (sleepers > starers) wakeNearby(turn);
  if (starers > 0) wakeStarers(turn);
  if (Number.isFinite(level.range)) lullDistant(turn);
}

function wakeNearby(turn: Proceedings): void {
  const { state } = turn;
  const { level, grid, bodies, player } = state;
  const left = Math.max(0, grid.x(player) - WAKE_RANGE);
  const right = Math.min(grid.width - 1, grid.x(player) + WAKE_RANGE);
  const bottom = Math.min(grid.height - 1, grid.y(player) + WAKE_RANGE);
  for (let y = Math.max(0, grid.y(player) - WAKE_RANGE); y <= bottom; y++) {
    for (let cell = grid.cell(left, y), last = grid.cell(right, y); cell <= last; cell++) {
      const creature = bodies.occupant(cell);
      if (creature === NOBODY || !bodies.isAsleep(creature) || level.creatures[creature].kind.stares) continue;
      if (isInSight(state, player, cell) && isInRange(turn, wholeOf(level, creature))) wake(turn, creature);
    }
  }
}

function wakeStarers(turn: Proceedings): void {
  const { state } = turn;
  const { level, bodies, player } = state;
  for (const heading of PRECEDENCE) {
    for (const cell of gazeOf(state, player, heading, level.range)) {
      const creature = bodies.occupant(cell);
      if (creature === NOBODY || !level.creatures[creature].kind.stares) continue;
      if (bodies.facingOf(creature) === reverse(heading)) wake(turn, creature);
    }
  }
}

function lullDistant(turn: Proceedings): void {
  const { level, bodies } = turn.state;
  const distant = bodies.census.actors.filter((each) => !level.creatures[each].kind.part && !isInRange(turn, each));
  for (const creature of distant) {
    bodies.setAsleep(creature, true);
    turn.events.push({ kind: 'sleep', creature });
  }
}

/** One with a range of its own stays awake, and minds that range itself. */
function isInRange({ state: { level, grid, bodies, player } }: Proceedings, creature: number): boolean {
  const { size, tuning } = level.creatures[creature];
  return 'range' in tuning || grid.gap(player, bodies.placeOf(creature), size) <= level.range;
}
