import { layoutOf } from '../formats/saves/layout';
import { type Origin, SAVE_FORMAT } from '../formats/saves/records';
import { Scribe } from '../formats/saves/scribe';
import type { Summary } from '../formats/saves/summary';
import type { Direction } from '../sim/direction';
import type { Game } from './game';
import { knowledgeToSave } from './saved-knowledge';

/** Writes a game down as it is played. */
export class Chronicle {
  private readonly scribe: Scribe;
  private revision?: number;

  constructor(
    private readonly game: Game,
    private readonly origin: Origin,
  ) {
    this.scribe = new Scribe(origin, layoutOf(game.state));
  }

  /** The records that bring the save up to date: all of it at first, and none if nothing has changed. */
  write(facing: Direction): Uint8Array[] {
    const { history, level, view } = this.game;
    const hasLearnt = this.revision !== view.knowledge.revision;
    this.revision = view.knowledge.revision;
    const knowledge = hasLearnt ? knowledgeToSave(level, view.knowledge.save()) : {};
    return this.scribe.write({ past: history, facing, knowledge });
  }

  summary(savedAt: number): Summary {
    const { history, level, state, view } = this.game;
    return {
      format: SAVE_FORMAT,
      mode: this.origin.mode,
      name: level.setting.name,
      turn: state.turn,
      status: state.status,
      isBegun: history.entries.length > 0 || view.knowledge.notes.size > 0,
      savedAt,
      length: this.scribe.length,
    };
  }
}
