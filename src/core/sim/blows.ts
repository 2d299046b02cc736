import { NOBODY } from './bodies';
import type { Cause } from './events';
import type { Cell } from './grid';
import { hasFooting, kill, takeHearts } from './harm';
import { wholeOf } from './level';
import type { Blow, Proceedings } from './proceedings';
import { wake } from './sleep';
import { obstacleStrength, smashed } from './tile';

interface Injury {
  wounds: number;
  readonly at: Cell;
  readonly cause: Cause;
}

const NOBODY_HURT: ReadonlySet<number> = new Set();

/** Lands the waiting blows, all on the bodies as they stand. Returns the whole creatures that were wounded. */
export function landBlows(turn: Proceedings): ReadonlySet<number> {
  if (turn.blows.length === 0) return NOBODY_HURT;
  const { state, events } = turn;
  const { level, bodies } = state;
  const blows = turn.blows.splice(0);
  const injuries = new Map<number, Injury>();
  for (const blow of blows) touch(turn, blow, injuries);
  for (const blow of blows) shatter(turn, blow);

  for (const [creature, { wounds, at, cause }] of injuries) {
    // A part may have died with its whole a moment ago.
    if (!bodies.isPresent(creature)) continue;
    const total = bodies.woundsOf(creature) + wounds;
    if (total >= level.creatures[creature].health || !hasFooting(state, creature)) kill(turn, creature, cause);
    else {
      bodies.setWounds(creature, total);
      events.push({ kind: 'hurt', creature, at, cause });
    }
  }
  const wounded = new Set(Array.from(injuries.keys(), (creature) => wholeOf(level, creature)));
  for (const creature of wounded) {
    if (bodies.isPresent(creature)) level.creatures[creature].mover?.suffer?.(turn, creature);
  }
  return wounded;
}

function touch(turn: Proceedings, { cause, cells, from, wounds, hearts }: Blow, injuries: Map<number, Injury>): void {
  const { state, events } = turn;
  const { level, bodies } = state;
  if (hearts > 0 && cells.includes(state.player)) {
    events.push({ kind: 'harm', cause, damage: hearts, from });
    takeHearts(turn, hearts);
  }
  const touched = new Set<number>();
  for (const at of cells) {
    const occupant = bodies.occupant(at);
    if (occupant === NOBODY) continue;
    const creature = level.creatures[occupant].kind.part === 'shoot' ? occupant : wholeOf(level, occupant);
    if (touched.has(creature)) continue;
    touched.add(creature);
    wake(turn, occupant);
    const { kind, health } = level.creatures[creature];
    const injury = injuries.get(creature);
    if (!Number.isFinite(health) || (kind.armoured && cause === 'sword')) events.push({ kind: 'glance', creature, at });
    else if (injury) injury.wounds += wounds;
    else injuries.set(creature, { wounds, at, cause });
  }
}

function shatter({ state, events }: Proceedings, { cells, force }: Blow): void {
  for (const at of cells) {
    const was = state.tiles[at];
    const strength = obstacleStrength(was);
    if (strength === 0 || strength > force) continue;
    state.setTile(at, smashed(was, state.level.ground));
    events.push({ kind: 'smash', at, was });
  }
}
