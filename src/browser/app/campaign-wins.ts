import type { State } from '../../core/sim/state';
import { withCustomWins, withWin } from '../storage/progress';
import type { Placing } from '../ui/share/seams';
import { score, shownName } from '../ui/words';
import { CAMPAIGN, CAMPAIGN_NAMES } from './campaign';
import type { Profile } from './profile';

export function recordWin(profile: Profile, place: number, state: State): void {
  const win = { turns: state.turn, relics: state.count('relics') };
  profile.record((progress) => withWin(progress, CAMPAIGN_NAMES[place], win, CAMPAIGN_NAMES[place + 1]));
}

/** Stairs have no win screen, so the level below tells the score. */
export function recapOf(place: number, state: State): string {
  const { title, par, relics } = CAMPAIGN[place];
  return `${title}: ${score(state.turn, par)}${relics > 0 ? ` · relics ${state.count('relics')} of ${relics}` : ''}`;
}

export const recordCustomWin = (profile: Profile, { campaign, index }: Placing, { turn }: State): void =>
  profile.record((progress) => withCustomWins(progress, { [campaign.levels[index].key]: turn }));

export const customRecapOf = ({ level, turn }: State, par?: number): string =>
  `${shownName(level.setting.name)}: ${score(turn, par)}`;
