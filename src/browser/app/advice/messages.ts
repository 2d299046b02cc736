import type { Guidance } from '../../../core/play/guidance';
import type { Predicament } from '../../../core/solver/advice';

export interface Question extends Omit<Predicament, 'level'> {
  /** The player is waiting for it, so it may take longer. */
  readonly isAsked: boolean;
}

/** Each message ends the search before it. The first holds the level's text, since a level cannot be copied. */
export interface Request {
  readonly serial: number;
  readonly text?: string;
  readonly question?: Question;
}

export interface Reply {
  readonly serial: number;
  readonly guidance: Guidance;
}
