import type { TerrainPack } from '../../../core/content/terrain-pack';
import type { Errand, Report } from '../../../core/view/foresight/scout';

/** The first holds the level's text and packs, since a level cannot be copied, and the state as it then is. */
export interface Request extends Errand {
  readonly serial: number;
  readonly start?: { readonly text: string; readonly packs?: readonly TerrainPack[]; readonly words: Int32Array };
}

export interface Reply extends Report {
  readonly serial: number;
}
