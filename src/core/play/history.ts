import type { Command } from '../sim/command';
import type { Direction } from '../sim/direction';
import type { Level } from '../sim/level';
import type { Delta } from '../sim/memory';
import type { State } from '../sim/state';
import { begin, step, type Turn, wasRefused } from '../sim/step';

export interface Entry {
  readonly action: Command | 'restart';
  /** The way that the player faced when they acted. */
  readonly facing: Direction;
  readonly delta: Delta;
}

/** A state and the way back from it. Undo flips a delta and never simulates. */
export class History {
  readonly state: State;
  private readonly entries: Entry[] = [];

  constructor(level: Level) {
    this.state = begin(level);
  }

  get canUndo(): boolean {
    return this.entries.length > 0;
  }

  play(command: Command, facing: Direction): Turn {
    const turn = step(this.state, command);
    if (!wasRefused(turn)) this.entries.push({ action: command, facing, delta: turn.delta });
    return turn;
  }

  /** Takes back the last command or restart, and returns it. */
  undo(): Entry | undefined {
    const entry = this.entries.pop();
    if (entry) this.state.flip(entry.delta);
    return entry;
  }

  /** Returns to the start, as one more entry that can be undone. Does nothing at the start. */
  restart(facing: Direction): Entry | undefined {
    if (this.state.turn === 0) return undefined;
    const entry: Entry = { action: 'restart', facing, delta: this.state.deltaTo(begin(this.state.level)) };
    this.state.flip(entry.delta);
    this.entries.push(entry);
    return entry;
  }
}
