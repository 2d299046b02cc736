import type { TerrainPack } from '../../../core/content/terrain-pack';
import type { Guidance } from '../../../core/play/guidance';
import type { Predicament } from '../../../core/solver/advice';

export interface Question extends Omit<Predicament, 'level'> {
  /** The player is waiting for it, so it may take longer. */
  readonly isAsked: boolean;
}

/** Each message ends the search before it. The first holds the level's text and packs, since a level cannot be copied. */
export interface Request {
  readonly serial: number;
  readonly text?: string;
  readonly packs?: readonly TerrainPack[];
  readonly question?: Question;
}

export interface Reply {
  readonly serial: number;
  readonly guidance: Guidance;
}
