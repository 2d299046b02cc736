import type { Command } from './command';
import { settleDoors } from './doors';
import type { GameEvent } from './events';
import { choiceDirection, isStrike, STAY } from './kind';
import type { Level } from './level';
import type { Delta } from './memory';
import { obey } from './player';
import { State } from './state';
import { EXIT } from './tile';
import { Traffic } from './traffic';

export interface Turn {
  readonly events: readonly GameEvent[];
  /** `state.flip(delta)` takes the turn back. Empty when the command was refused. */
  readonly delta: Delta;
}

export const wasRefused = (turn: Turn): boolean => turn.delta.length === 0;

/** The state at the start of a level. */
export function begin(level: Level): State {
  const state = new State(level);
  settleDoors(state, []);
  aim(state);
  state.takeDelta();
  return state;
}

/** Plays one command, changing the state in place. */
export function step(state: State, command: Command): Turn {
  const events: GameEvent[] = [];
  if (state.status === 'playing' && obey(state, command, events)) passTurn(state, events);
  else events.push({ kind: 'refused', command });
  return { events, delta: state.takeDelta() };
}

/** What a command would do. The state is left as it was. */
export function foresee(state: State, command: Command): readonly GameEvent[] {
  const { events, delta } = step(state, command);
  state.flip(delta);
  return events;
}

function passTurn(state: State, events: GameEvent[]): void {
  state.turn++;
  if (state.tiles[state.player] & EXIT) {
    state.status = 'won';
    events.push({ kind: 'won' });
    return;
  }
  settleDoors(state, events);
  const { choices, traffic } = workspaceOf(state);
  const { creatures } = state.level;
  for (let creature = 0; creature < creatures.length; creature++) {
    choices[creature] = creatures[creature].kind.mover.choose(state, creature);
  }
  strike(state, choices, events);
  traffic.settle(choices, events);
  settleDoors(state, events);
  for (let creature = 0; creature < creatures.length; creature++) {
    if (choices[creature] !== STAY) state.face(creature, choiceDirection(choices[creature]));
  }
  aim(state);
}

function strike(state: State, choices: Int8Array, events: GameEvent[]): void {
  for (let creature = 0; creature < choices.length; creature++) {
    if (!isStrike(choices[creature])) continue;
    const spawn = state.level.creatures[creature];
    const damage = spawn.kind.mover.damage(spawn);
    state.hearts = Math.max(0, state.hearts - damage);
    events.push({ kind: 'strike', creature, direction: choiceDirection(choices[creature]), damage });
  }
  if (state.hearts > 0) return;
  state.status = 'lost';
  events.push({ kind: 'lost' });
}

/** Turns each creature to what it would choose if the player waited. */
function aim(state: State): void {
  const { creatures } = state.level;
  for (let creature = 0; creature < creatures.length; creature++) {
    const choice = creatures[creature].kind.mover.choose(state, creature);
    if (choice !== STAY) state.face(creature, choiceDirection(choice));
  }
}

/** Arrays that are kept between turns, so that a turn allocates nothing the size of the map. */
interface Workspace {
  choices: Int8Array;
  traffic: Traffic;
}
const workspaces = new WeakMap<State, Workspace>();

function workspaceOf(state: State): Workspace {
  let workspace = workspaces.get(state);
  if (!workspace) {
    workspace = { choices: new Int8Array(state.level.creatures.length), traffic: new Traffic(state) };
    workspaces.set(state, workspace);
  }
  return workspace;
}
