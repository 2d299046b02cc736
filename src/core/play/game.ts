import type { Command } from '../sim/command';
import type { Direction } from '../sim/direction';
import type { Level } from '../sim/level';
import type { Past } from '../sim/past';
import type { State } from '../sim/state';
import type { Turn } from '../sim/step';
import type { KnowledgeData } from '../view/knowledge-data';
import { View } from '../view/view';
import { History } from './history';
import { reenact } from './reenact';

/** A level being played: its history, and the view that follows it. Times are in milliseconds. */
export class Game {
  readonly state: State;
  readonly view: View;
  readonly history: History;

  constructor(
    readonly level: Level,
    past?: Past,
    known?: KnowledgeData,
  ) {
    this.history = new History(level, past);
    this.state = this.history.state;
    this.view = new View(this.state, known);
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  play(command: Command, facing: Direction, now: number): Turn {
    const turn = this.history.play(command, facing);
    this.view.show(turn, now);
    return turn;
  }

  /** Returns the way that the player should face again, or nothing if there was nothing to undo. */
  undo(now: number): Direction | undefined {
    const entry = this.history.undo();
    if (entry) this.view.showJump('undo', entry.delta, entry.action === 'restart', now);
    return entry?.facing;
  }

  /** As `undo`. The turn is shown as it first was, and `witness` is told of it, unless the rules have changed since. */
  redo(now: number, witness?: (command: Command, turn: Turn) => void): Direction | undefined {
    const { history, view } = this;
    if (!history.canRedo) return undefined;
    const { action, facing, delta } = history.entries[history.cursor];
    const isRestart = action === 'restart';
    const turn = isRestart ? undefined : reenact(this.state, action, delta);
    history.redo();
    if (turn && !isRestart) {
      view.show(turn, now);
      witness?.(action, turn);
    } else {
      view.showJump(isRestart ? 'restart' : 'undo', delta, isRestart, now);
    }
    return isRestart ? this.level.setting.facing : facing;
  }

  /** Returns the way that the player should face. */
  restart(facing: Direction, now: number): Direction {
    const entry = this.history.restart(facing);
    if (entry) this.view.showJump('restart', entry.delta, true, now);
    return this.level.setting.facing;
  }

  /** Whether a command would pass a turn and cost no heart. */
  isSafe(command: Command): boolean {
    const { foresight } = this.view;
    foresight.settle(command);
    return foresight.of(command).verdict === 'safe';
  }
}
