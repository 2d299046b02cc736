import type { Errand, Report } from '../../../core/view/foresight/scout';

/** The first holds the level's text, since a level cannot be copied, and the state as it then is. */
export interface Request extends Errand {
  readonly serial: number;
  readonly start?: { readonly text: string; readonly words: Int32Array };
}

export interface Reply extends Report {
  readonly serial: number;
}
