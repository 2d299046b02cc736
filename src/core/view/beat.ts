import type { GameEvent } from '../sim/events';
import type { Cell } from '../sim/grid';
import type { State } from '../sim/state';
import type { Turn } from '../sim/step';
import { type Cue, cueAt } from './cue';
import { cuesOf } from './cues';
import { type Snapshot, takeSnapshot } from './snapshot';
import { BLOW_MS, FILL_MS, IMPACT_MS, SECRET_MS, SMASH_MS } from './timing';

/** One turn, waiting to be shown. An undo or a restart has no events. */
export interface Beat {
  readonly snapshot: Snapshot;
  /** Those of creatures out of reach are left out. */
  readonly events: readonly GameEvent[];
  readonly cues: readonly Cue[];
  /** The cells whose tiles changed, and how long after the beat begins that shows. */
  readonly changed: readonly { cell: Cell; delay: number }[];
  /** Too far to glide. */
  readonly isCut: boolean;
}

/** The beat of the turn that has just been played. `before` holds the creatures that may have died in it. */
export function beatOf(state: State, turn: Turn, before: Snapshot): Beat {
  const snapshot = takeSnapshot(state);
  const isNear = (creature?: number): boolean =>
    creature === undefined || snapshot.creatures.has(creature) || before.creatures.has(creature);
  const events = turn.events.filter((event) => !('creature' in event) || isNear(event.creature));
  const ticks = snapshot.fixtures
    .filter(({ countdown }) => countdown)
    .map((fixture) => cueAt('tick', fixture, { subject: fixture.model, delay: IMPACT_MS }));
  const delays = new Map<Cell, number>();
  for (const event of events) {
    if (event.kind === 'fill') delays.set(event.at, FILL_MS);
    if (event.kind === 'secret') delays.set(event.at, SECRET_MS);
    if (event.kind === 'smash' && event.creature === undefined) delays.set(event.at, BLOW_MS.blast);
  }
  return {
    snapshot,
    events,
    cues: [...events.flatMap((event) => cuesOf(state, event)), ...ticks],
    changed: state.cellsIn(turn.delta).map((cell) => ({ cell, delay: delays.get(cell) ?? SMASH_MS })),
    isCut: false,
  };
}
