import { SAVE_FORMAT } from '../../core/formats/saves/records';
import type { Listing } from './vault';

export const CAMPAIGN_MODE = 'campaign';

/** A mode's slot is its newest save. These take a list with the newest first. */
export const slotOf = (all: readonly Listing[], mode: string): Listing | undefined =>
  all.find(({ summary }) => summary?.mode === mode);

export function saveToContinue(all: readonly Listing[], mode: string): Listing | undefined {
  const slot = slotOf(all, mode);
  return slot?.summary?.status === 'won' ? undefined : slot;
}

/** The saves of a mode that hold nothing to come back to: they are won, or not begun. */
export const spentSaves = (all: readonly Listing[], mode: string): Listing[] =>
  all.filter(
    ({ summary }) =>
      summary?.mode === mode && summary.format === SAVE_FORMAT && (summary.status === 'won' || !summary.isBegun),
  );
