import { chapterAt, passagesOf } from '../../../core/content/story';
import { withTold } from '../../storage/progress';
import { CAMPAIGN_MODE, saveToContinue } from '../../storage/slots';
import type { CampaignOnShow, Placing } from '../../ui/share/seams';
import { isUntold, opensChapter } from '../../ui/story/telling';
import { CAMPAIGN, CAMPAIGN_NAMES } from '../campaign';
import { continuedLevel, currentPlace, startedLevel } from '../campaign-saves';
import type { LevelSource } from '../level-source';
import { customLevel } from '../sharing/custom-campaign';
import type { Launcher } from './launcher';
import type { Parts } from './parts';

export type Campaigning = ReturnType<typeof campaigning>;

/** Starts the levels of the built-in campaign, each after any tale that is due, and those of a campaign file. */
export function campaigning(parts: Parts, launcher: Launcher) {
  const { files, profile, saves, scenes } = parts;
  const isTaleDue = (place: number): boolean =>
    !launcher.isVisiting && isUntold(profile.progress.value, CAMPAIGN_NAMES, place);

  function tell(chapter: number, source: LevelSource): void {
    const onDone = (): void => {
      if (!launcher.isVisiting) profile.record((progress) => withTold(progress, [chapter]));
      launcher.play(source);
    };
    void scenes.change({ name: 'tale', passages: passagesOf(chapter), onDone });
  }

  return {
    start(place: number, notice?: string): void {
      const load = launcher.isVisiting ? CAMPAIGN[place].load : () => startedLevel(parts, place);
      const source = notice ? async () => ({ ...(await load()), notice }) : load;
      if (opensChapter(place) || isTaleDue(place)) tell(chapterAt(place), source);
      else launcher.play(source);
    },

    continueCampaign(): void {
      const [place, source] = [currentPlace(profile), () => continuedLevel(parts)];
      if (isTaleDue(place) && !saveToContinue(saves.all.value, CAMPAIGN_MODE)) tell(chapterAt(place), source);
      else launcher.play(source);
    },

    startAmong(placing: Placing, notice?: string): void {
      const toContents = (error: Error): CampaignOnShow => {
        files.refuse('This level cannot be opened', error.message);
        return placing.campaign;
      };
      launcher.visit(() => customLevel(saves, placing).then((loaded) => ({ ...loaded, notice }), toContents));
    },
  };
}
