import type { Direction } from '../sim/direction';
import type { Entry } from '../sim/past';
import { Game } from './game';

/** A game's present attempt, shown again on a copy. Times are in milliseconds. */
export class Replay {
  readonly game: Game;
  readonly entries: readonly Entry[];

  constructor({ level, history, view }: Game) {
    this.entries = history.attempt;
    this.game = new Game(level, { snapshot: history.snapshot, entries: this.entries, cursor: 0 });
    this.game.view.stepMs = view.stepMs;
  }

  /** How many turns have been shown. */
  get position(): number {
    return this.game.history.cursor;
  }

  /** As the player faced for the turn last shown. */
  get facing(): Direction {
    return this.entries[this.position - 1]?.facing ?? this.game.level.setting.facing;
  }

  seek(wanted: number, now: number): void {
    const position = Math.min(Math.max(wanted, 0), this.entries.length);
    const { game } = this;
    if (position === this.position + 1) game.redo(now);
    else if (position === this.position - 1) game.undo(now);
    else if (position !== this.position) game.view.showJump('undo', game.history.seek(position), true, now);
  }
}
