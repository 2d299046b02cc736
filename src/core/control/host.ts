import type { Command } from '../sim/command';
import type { Direction } from '../sim/direction';

/** The game that is being controlled. */
export interface Host {
  play(command: Command, facing: Direction, now: number): void;
  /** Returns the way to face again, or nothing if there was nothing to undo. */
  undo(now: number): Direction | undefined;
  redo?(now: number): Direction | undefined;
  /** Returns the way to face. */
  restart(facing: Direction, now: number): Direction;
  /** Whether a command would pass a turn and cost no heart. */
  isSafe(command: Command): boolean;
  /** Shows a command without playing it. Without one, the preview ends. */
  preview?(command?: Command): void;
  hint?(now: number): void;
  /** Shows the play so far as a level's test. */
  record?(): void;
  toggleMap?(): void;
}
