import type { Command } from '../sim/command';
import { costsHeart } from '../sim/events';
import type { Level } from '../sim/level';
import type { Status } from '../sim/state';
import { begin, step } from '../sim/step';
import type { Work } from './work';

export interface Replay {
  readonly status: Status;
  readonly turns: number;
  /** The turn on which a heart was first lost. */
  readonly hurtOn?: number;
}

/** Plays commands from the start of a level. */
export function* replaying(level: Level, moves: readonly Command[]): Work<Replay> {
  const state = begin(level);
  let hurtOn: number | undefined;
  for (const command of moves) {
    if (step(state, command).events.some(costsHeart)) hurtOn ??= state.turn;
    yield state.turn;
  }
  return { status: state.status, turns: state.turn, hurtOn };
}

export const isCleanWin = ({ status, hurtOn }: Replay): boolean => status === 'won' && hurtOn === undefined;
