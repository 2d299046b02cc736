import { terrainOf } from '../../../core/content/terrain';
import type { Status } from '../../../core/sim/state';
import { CAMPAIGN } from '../campaign';
import { customRecapOf, recapOf, recordCustomWin, recordWin } from '../campaign-wins';
import type { Session } from '../session';
import type { Campaigning } from './campaigning';
import type { Launcher } from './launcher';
import type { Parts } from './parts';
import type { Running } from './running';

/** A win counts at once; its screen, or the level below the stairs, waits for the last step to be shown. */
export function concluder({ profile, scenes }: Parts, launcher: Launcher, onward: Campaigning & Running) {
  let lastStatus: Status | undefined;
  return ({ game, view, place, among, par, run }: Session): void => {
    const { status, tiles, player } = game.state;
    const isNewWin = status === 'won' && lastStatus !== 'won';
    lastStatus = status;
    if (isNewWin && place !== undefined && !launcher.isVisiting) recordWin(profile, place, game.state);
    if (isNewWin && among && !among.campaign.isTrial) recordCustomWin(profile, among, game.state);
    if (status === 'playing' || scenes.screen.value.name !== 'playing' || !view.isIdle) return;
    const isDescending = status === 'won' && terrainOf(tiles[player]).name === 'stairs';
    if (run && status === 'won') onward.descend(run, game.state);
    else if (isDescending && place !== undefined && place + 1 < CAMPAIGN.length)
      onward.start(place + 1, recapOf(place, game.state));
    else if (isDescending && among && among.index + 1 < among.campaign.levels.length)
      onward.startAmong({ ...among, index: among.index + 1 }, customRecapOf(game.state, par));
    else scenes.open({ name: status });
  };
}
