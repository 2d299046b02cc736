import type { TerrainPack } from '../../../core/content/terrain-pack';
import { InputError } from '../../../core/formats/input-error';
import { parseLevel } from '../../../core/formats/level-file';
import { isCleanWin, replaying } from '../../../core/solver/replay';
import { finish } from '../../../core/solver/work';
import type { LevelDraft } from '../../storage/draft-record';

/** `par` is that of a stored solution that still wins. */
export interface Standing {
  readonly isFaulty: boolean;
  readonly par?: number;
}

const known = new WeakMap<LevelDraft, Standing>();

/** A fault is not remembered, since installing a pack may mend it. */
export function standingOf(draft: LevelDraft, packs: readonly TerrainPack[]): Standing {
  const standing = known.get(draft) ?? judge(draft.text, packs);
  if (!standing.isFaulty) known.set(draft, standing);
  return standing;
}

function judge(text: string, packs: readonly TerrainPack[]): Standing {
  try {
    const { level, solution } = parseLevel(text, packs);
    const replay = solution && finish(replaying(level, solution));
    return { isFaulty: false, par: replay && isCleanWin(replay) ? replay.turns : undefined };
  } catch (error) {
    if (error instanceof InputError) return { isFaulty: true };
    throw error;
  }
}
