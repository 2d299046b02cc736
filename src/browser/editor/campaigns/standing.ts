import { review } from '../../../core/editing/review';
import { isCleanWin, replaying } from '../../../core/solver/replay';
import { finish } from '../../../core/solver/work';
import type { LevelDraft } from '../../storage/draft-record';

/** `par` is that of a stored solution that still wins. */
export interface Standing {
  readonly isFaulty: boolean;
  readonly par?: number;
}

const known = new WeakMap<LevelDraft, Standing>();

export function standingOf(draft: LevelDraft): Standing {
  const standing = known.get(draft) ?? judge(draft.text);
  known.set(draft, standing);
  return standing;
}

function judge(text: string): Standing {
  const { file } = review(text);
  const replay = file?.solution && finish(replaying(file.level, file.solution));
  return { isFaulty: !file, par: replay && isCleanWin(replay) ? replay.turns : undefined };
}
