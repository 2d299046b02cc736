import { NOBODY } from './bodies';
import { PRECEDENCE, reverse } from './direction';
import { wholeOf } from './level';
import type { Proceedings } from './proceedings';
import { gazeOf, isInSight } from './ways';

/** A sleeper wakes when it sees the player within this many cells. */
export const WAKE_RANGE = 4;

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
  if (bodies.census.sleepers > 0) {
    wakeNearby(turn);
    wakeStarers(turn);
  }
  if (Number.isFinite(level.range)) lullDistant(turn);
}

function wakeNearby(turn: Proceedings): void {
  const { state } = turn;
  const { level, grid, bodies, player } = state;
  const [playerX, playerY] = grid.point(player);
  for (let y = Math.max(0, playerY - WAKE_RANGE); y <= Math.min(grid.height - 1, playerY + WAKE_RANGE); y++) {
    for (let x = Math.max(0, playerX - WAKE_RANGE); x <= Math.min(grid.width - 1, playerX + WAKE_RANGE); x++) {
      const cell = grid.cell(x, y);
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
