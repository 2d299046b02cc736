import type { Command } from '../sim/command';
import type { Level } from '../sim/level';
import { begin } from '../sim/step';
import { isCleanWin, replaying } from './replay';
import { type Budget, searching } from './searching';
import { type Piece, without } from './without';
import type { Work } from './work';

/**
 * What a piece does for a level. Without it there is no clean win (`needed`); par changes (`matters`); par is the same
 * (`spare`); or there is a clean win, and no more is known (`passable`).
 */
export type Role =
  { readonly role: 'needed' | 'spare' | 'passable' | 'unknown' } | { readonly role: 'matters'; readonly par: number };

export interface KnownWin {
  readonly moves: readonly Command[];
  /** No shorter one exists. */
  readonly optimal: boolean;
}

/** Solves the level again without a piece. Par is compared only if the level's own is known. */
export function* roleOf(level: Level, piece: Piece, win: KnownWin, budget: Budget = {}): Work<Role> {
  const lesser = without(level, piece);
  if (!win.optimal && isCleanWin(yield* replaying(lesser, win.moves))) return { role: 'passable' };
  const verdict = yield* searching(begin(lesser), { ...budget, isFast: !win.optimal });
  if (verdict.status !== 'solved') return { role: verdict.status === 'unsolvable' ? 'needed' : 'unknown' };
  if (!win.optimal) return { role: 'passable' };
  return verdict.moves.length === win.moves.length ? { role: 'spare' } : { role: 'matters', par: verdict.moves.length };
}
