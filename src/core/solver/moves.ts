import { NOBODY } from '../sim/bodies';
import { COMMANDS, type Command } from '../sim/command';
import { PRECEDENCE } from '../sim/direction';
import { edgeKey } from '../sim/level';
import type { State } from '../sim/state';
import { isFloor, SECRET } from '../sim/tile';
import type { Trial } from './trial';

/** How a search gets from one position to the next. A move is a number that only its maker understands. */
export interface Moves {
  /** Plays each move on the trial, calls `visit` while it stands, and takes it back. */
  tryAll(trial: Trial, visit: (move: number, turns: number) => void): void;
  /** Given the state from which it was made. */
  commandsOf(state: State, move: number): Command[];
}

/** One command at a time, of those that are allowed. */
export function singleCommands(allowed: (command: Command) => boolean = () => true): Moves {
  const commands = COMMANDS.filter(allowed);
  return {
    tryAll(trial, visit) {
      const hasNeighbour = isBesideCreature(trial.state);
      for (let move = 0; move < commands.length; move++) {
        if (!isWorthTrying(trial.state, commands[move], hasNeighbour) || !trial.play(commands[move])) continue;
        visit(move, 1);
        trial.takeBack();
      }
    },
    commandsOf: (_, move) => [commands[move]],
  };
}

function isBesideCreature({ grid, bodies, player }: State): boolean {
  for (const heading of PRECEDENCE) if (bodies.occupant(grid.next(player, heading)) !== NOBODY) return true;
  return false;
}

/** Leaves out what would plainly be refused, and a swing at nothing, which is a wait with a drawback. */
function isWorthTrying(state: State, command: Command, hasNeighbour: boolean): boolean {
  const { grid, level, tiles, player } = state;
  switch (command.verb) {
    case 'step':
      return isFloor(tiles[grid.next(player, command.direction)]);
    case 'use':
      return (
        (tiles[grid.next(player, command.direction)] & SECRET) !== 0 ||
        level.usables.has(edgeKey(player, command.direction))
      );
    case 'sword':
      return hasNeighbour && state.count('sword') > 0;
    case 'bomb':
      return state.count('bombs') > 0;
    case 'crossbow':
      return state.count('bolts') > 0;
    case 'drink':
      return state.hearts < level.hearts;
    case 'wait':
      return true;
  }
}
