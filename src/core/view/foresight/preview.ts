import type { Command } from '../../sim/command';
import type { GameEvent } from '../../sim/events';
import type { State } from '../../sim/state';
import { step } from '../../sim/step';
import type { Mark, MarkKind } from '../marks';
import { centreOf, distance, middleOf } from '../places';
import type { Position } from '../sight';
import { type Stance, takeSnapshot } from '../snapshot';
import type { Awareness } from './awareness';
import { type Forecast, forecastOf } from './forecast';
import { intentMarks } from './intents';

/** A turn that has been played and taken back, less what the player cannot know. */
export interface Preview {
  readonly command: Command;
  readonly events: readonly GameEvent[];
  readonly forecast: Forecast;
  readonly marks: readonly Mark[];
  /** The creatures that would stand somewhere new. */
  readonly ghosts: ReadonlyMap<number, Stance>;
}

export function previewOf(state: State, command: Command, awareness: Awareness): Preview {
  const before = takeSnapshot(state);
  const turn = step(state, command);
  const after = takeSnapshot(state);
  state.flip(turn.delta);

  const events = turn.events.filter(
    (event) => !('creature' in event) || event.creature === undefined || awareness.ofCreature(event.creature),
  );
  const hasMoved = (creature: number, stance: Stance): boolean => {
    const was = before.creatures.get(creature);
    return !was || distance(was, stance) > 0;
  };
  const ghosts = new Map(
    [...after.creatures].filter(([creature, stance]) => awareness.ofCreature(creature) && hasMoved(creature, stance)),
  );
  const isSeen = ({ x, y }: Position): boolean => awareness.cells.isSeen(state.grid.cell(Math.floor(x), Math.floor(y)));
  const marks = [
    ...intentMarks(state, events, awareness).filter(({ kind }) => kind !== 'step'),
    ...Array.from(ghosts, ([creature, stance]) => spot('ghost', stance, state.level.creatures[creature].size)),
    ...[...thingMarks(state, events), spot('self', after.eye)].filter(isSeen),
  ];
  return { command, events, forecast: forecastOf(turn.events, awareness), marks, ghosts };
}

const spot = (kind: MarkKind, { x, y }: Position, width = 1): Mark => ({ kind, x, y, width, direction: 0 });

/** Crates that would move, doors that would swing, where a bomb would land, and those that would die. */
function thingMarks({ grid, level }: State, events: readonly GameEvent[]): Mark[] {
  return events.flatMap((event) => {
    if (event.kind === 'door') return spot('ghost', middleOf(grid, level.doors[event.door]));
    if (event.kind === 'trapdoor') return spot('ghost', centreOf(grid, level.trapdoors[event.trapdoor].at));
    if (event.kind === 'push') return spot('ghost', centreOf(grid, grid.next(event.from, event.direction)));
    if (event.kind === 'throw') return spot('ghost', centreOf(grid, event.to));
    if (event.kind !== 'death') return [];
    return spot('smash', centreOf(grid, event.at, level.creatures[event.creature].size));
  });
}
