import { landBlows } from './blows';
import { tick } from './clocks';
import type { Command } from './command';
import { Crowd } from './crowd';
import { settleDoors } from './doors';
import type { GameEvent } from './events';
import { checkGoal } from './goal';
import type { Level } from './level';
import type { Delta } from './memory';
import { obey } from './player/obey';
import type { Proceedings } from './proceedings';
import { settleSleep } from './sleep';
import { State } from './state';

export interface Turn {
  readonly events: readonly GameEvent[];
  /** `state.flip(delta)` takes the turn back. Empty when the command was refused. */
  readonly delta: Delta;
}

export const wasRefused = (turn: Turn): boolean => turn.delta.length === 0;

/** The state at the start of a level. */
export function begin(level: Level): State {
  const state = new State(level);
  settle({ state, events: [], blows: [] });
  crowdOf(state).aim();
  state.takeDelta();
  return state;
}

/** A state of the same level that can be played apart from this one. */
export function copyOf(state: Pick<State, 'level' | 'words'>): State {
  const copy = begin(state.level);
  copy.flip(copy.deltaTo(state));
  return copy;
}

/** Plays one command, changing the state in place. */
export function step(state: State, command: Command): Turn {
  const turn: Proceedings = { state, events: [], blows: [] };
  const reason = obey(turn, command);
  if (reason) turn.events.push({ kind: 'refused', command, reason });
  else passTurn(turn);
  return { events: turn.events, delta: state.takeDelta() };
}

/** What a command would do. The state is left as it was. */
export function foresee(state: State, command: Command): readonly GameEvent[] {
  const { events, delta } = step(state, command);
  state.flip(delta);
  return events;
}

function passTurn(turn: Proceedings): void {
  const crowd = crowdOf(turn.state);
  turn.state.turn++;
  const reeling = landBlows(turn);
  if (checkGoal(turn)) return;
  settle(turn);
  crowd.act(turn, reeling);
  tick(turn);
  landBlows(turn);
  settle(turn);
  crowd.aim();
  checkGoal(turn);
}

/** It runs before creatures aim as it does before they choose, so that a wait finds nothing changed. */
function settle(turn: Proceedings): void {
  settleDoors(turn);
  settleSleep(turn);
}

const crowds = new WeakMap<State, Crowd>();

function crowdOf(state: State): Crowd {
  return crowds.get(state) ?? (crowds.set(state, new Crowd(state)).get(state) as Crowd);
}
