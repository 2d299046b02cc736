import * as v from 'valibot';
import { CAMPAIGN_MODE, saveToContinue, spentSaves } from '../storage/slots';
import { CAMPAIGN, CAMPAIGN_NAMES } from './campaign';
import type { LoadedLevel } from './loaded-level';
import type { Profile } from './profile';
import type { Saves } from './saves';

interface Keepers {
  readonly profile: Profile;
  readonly saves: Saves;
}

/** The campaign's own data in a save: the level's built-in name. */
const DATA = v.object({ level: v.string() });

export const currentPlace = ({ progress }: Profile): number =>
  Math.max(0, CAMPAIGN_NAMES.indexOf(progress.value.current ?? ''));

const makeCurrent = (profile: Profile, place: number): void =>
  profile.record((progress) => ({ ...progress, current: CAMPAIGN_NAMES[place] }));

/** A built-in level from its start. A game in progress stays among the saved games. */
export async function startedLevel({ profile, saves }: Keepers, place: number): Promise<LoadedLevel> {
  makeCurrent(profile, place);
  const all = await saves.refresh();
  const replaces = spentSaves(all, CAMPAIGN_MODE);
  const left = saveToContinue(all, CAMPAIGN_MODE)?.summary;
  return {
    ...(await CAMPAIGN[place].load()),
    notice: left?.isBegun ? `Your game in ${left.name} is kept under Saved games` : undefined,
    keeping: { mode: CAMPAIGN_MODE, data: { level: CAMPAIGN_NAMES[place] }, replaces },
  };
}

/** One whose level is no longer built in is played on its own. */
export async function savedLevel({ profile, saves }: Keepers, id: string): Promise<LoadedLevel> {
  const loaded = await saves.open(id);
  const { mode, data } = loaded.keeping;
  const place = mode === CAMPAIGN_MODE && v.is(DATA, data) ? CAMPAIGN_NAMES.indexOf(data.level) : -1;
  if (place < 0) return loaded;
  makeCurrent(profile, place);
  return { ...loaded, place };
}

export async function continuedLevel(keepers: Keepers): Promise<LoadedLevel> {
  const save = saveToContinue(await keepers.saves.refresh(), CAMPAIGN_MODE);
  if (save) return savedLevel(keepers, save.id);
  return startedLevel(keepers, currentPlace(keepers.profile));
}
