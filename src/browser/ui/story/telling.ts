import { CHAPTER_LENGTH, chapterAt } from '../../../core/content/story';
import type { Progress } from '../../storage/progress';

export const opensChapter = (place: number): boolean => place % CHAPTER_LENGTH === 0;

/** Whether the player has yet to see the story of a level's chapter. One who has won a level in it is past that. */
export function isUntold({ told, best }: Progress, campaign: readonly string[], place: number): boolean {
  const chapter = chapterAt(place);
  return !told.includes(chapter) && !campaign.some((name, other) => chapterAt(other) === chapter && name in best);
}
