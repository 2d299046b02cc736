import { CHAPTER_LENGTH } from '../../../core/content/story';
import type { Digest } from '../../../core/formats/level-digest';
import { type Progress, reachedCount } from '../../storage/progress';

export interface BuiltInLevel extends Digest {
  readonly name: string;
  /** Fetches its file. */
  text(): Promise<string>;
}

/** How the player stands with one level. */
export interface Standing extends BuiltInLevel {
  readonly place: number;
  readonly state: 'locked' | 'open' | 'won' | 'par';
  readonly best?: number;
  readonly found: number;
}

export function standingsOf(campaign: readonly BuiltInLevel[], progress: Progress): Standing[] {
  const reached = reachedCount(
    progress,
    campaign.map(({ name }) => name),
  );
  return campaign.map((level, place) => {
    const best: number | undefined = progress.best[level.name];
    const unwon = place < reached ? 'open' : 'locked';
    const won = best <= level.par ? 'par' : 'won';
    return {
      ...level,
      place,
      state: best === undefined ? unwon : won,
      best,
      found: Math.min(level.relics, progress.relics[level.name] ?? 0),
    };
  });
}

export const inChapter = (standings: readonly Standing[], chapter: number): Standing[] =>
  standings.slice(chapter * CHAPTER_LENGTH, (chapter + 1) * CHAPTER_LENGTH);

/** Turns and par count only the levels that are won, so that they can be compared. */
export function totalsOf(standings: readonly Standing[]) {
  const sum = (count: (standing: Standing) => number): number => standings.reduce((all, each) => all + count(each), 0);
  return {
    levels: standings.length,
    won: sum(({ best }) => Number(best !== undefined)),
    inPar: sum(({ state }) => Number(state === 'par')),
    turns: sum(({ best }) => best ?? 0),
    par: sum(({ best, par }) => (best === undefined ? 0 : par)),
    found: sum(({ found }) => found),
    relics: sum(({ relics }) => relics),
  };
}
