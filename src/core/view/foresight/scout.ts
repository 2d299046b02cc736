import type { Command } from '../../sim/command';
import type { GameEvent } from '../../sim/events';
import type { Level } from '../../sim/level';
import type { Delta } from '../../sim/memory';
import type { State } from '../../sim/state';
import { copyOf, foresee } from '../../sim/step';
import { REACH } from '../snapshot';

/** On a level with more cells or creatures than these, a trial is long enough to keep a key waiting. */
const HEAVY = { cells: 96 * 96, creatures: 128 };

export const needsScout = ({ grid, creatures }: Level): boolean =>
  creatures.length > HEAVY.creatures || (creatures.length > 0 && grid.width * grid.height > HEAVY.cells);

/** What a scout is sent after each change to the game. It drops the errand before. */
export interface Errand {
  /** The change since the last errand. */
  readonly delta: Delta;
  readonly commands: readonly Command[];
}

export interface Report {
  readonly command: Command;
  readonly events: readonly GameEvent[];
}

/** Has trials made on another thread. `hear` is called for each, until the next errand is sent. */
export interface Scout {
  send(errand: Errand, hear: (report: Report) => void): void;
}

const FOOTSTEPS: readonly GameEvent['kind'][] = ['move', 'balk', 'bonk'];

/** The scout's end: a copy of the game's state, kept in step by deltas. */
export class Mirror {
  private readonly state: State;
  private commands: Command[] = [];

  constructor(level: Level, words: Int32Array) {
    this.state = copyOf({ level, words });
  }

  take({ delta, commands }: Errand): void {
    this.state.flip(delta);
    this.commands = [...commands];
  }

  /** Makes the next trial, if one is left. The steps of a distant crowd are left out: reading them would take time. */
  next(): Report | undefined {
    const command = this.commands.shift();
    return command && { command, events: foresee(this.state, command).filter((event) => !this.isFarStep(event)) };
  }

  private isFarStep(event: GameEvent): boolean {
    const { grid, level, player } = this.state;
    if (!(FOOTSTEPS.includes(event.kind) && 'from' in event && 'creature' in event)) return false;
    return event.creature !== undefined && grid.gap(player, event.from, level.creatures[event.creature].size) > REACH;
  }
}
