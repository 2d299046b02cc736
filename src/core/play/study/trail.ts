import type { Command } from '../../sim/command';
import type { Cell } from '../../sim/grid';
import type { Level } from '../../sim/level';
import { begin, step, wasRefused } from '../../sim/step';
import type { Work } from '../../solver/work';

/** Commands that pass a turn, and the player's cell before the first and after each. */
export interface Trail {
  readonly moves: readonly Command[];
  readonly cells: readonly Cell[];
}

export function* trailing(level: Level, commands: readonly Command[]): Work<Trail> {
  const state = begin(level);
  const trail = { moves: [] as Command[], cells: [state.player] };
  for (const command of commands) {
    if (!wasRefused(step(state, command))) {
      trail.moves.push(command);
      trail.cells.push(state.player);
    }
    yield state.turn;
  }
  return trail;
}
