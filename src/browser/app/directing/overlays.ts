import type { Action } from '../../../core/control/actions';
import { testEntryOf } from '../../../core/play/test-entry';
import type { Screen } from '../../ui/shell';
import type { Act } from '../projector';
import { scoutFor } from '../scouting/scout';
import { Screening } from '../screening';
import type { Parts } from './parts';
import type { Scenes } from './scenes';

export function showTestEntry(scenes: Scenes): void {
  const session = scenes.session.value;
  const before = scenes.screen.value;
  const onBack = (): void => (before.name === 'playing' ? scenes.resume() : scenes.open(before));
  if (session) scenes.open({ name: 'testEntry', yaml: testEntryOf(session.game.history, session.text), onBack });
}

/** The screens that open over the level in play, and the ways back from them. */
export const overlays = ({ scenes, projector }: Parts) => ({
  pause: (): void => scenes.open({ name: 'paused' }),
  writeNote: (): void => scenes.open({ name: 'writing' }),
  resume: (): void => scenes.resume(),
  showTestEntry: (): void => showTestEntry(scenes),

  showShare(): void {
    const before = scenes.screen.value;
    scenes.open({ name: 'share', onBack: () => scenes.open(before) });
  },

  showReplay(): void {
    const session = scenes.session.value;
    if (!session) return;
    const before = scenes.screen.value;
    const replay = new Screening(session.game, session);
    const show = (screen: Screen, act: Act): void => {
      scenes.open(screen);
      void projector.show(act);
    };
    const onBack = (): void => {
      scoutFor(session.game, session.text, session.packs);
      show(before, session);
    };
    show({ name: 'replay', replay, onBack }, replay);
  },

  showEnding(): void {
    projector.clear();
    scenes.open({ name: 'ending' });
  },

  act(action: Action): void {
    const session = scenes.session.value;
    session?.tap(action);
    // From the pause menu, a redo that ends the game must go on to its screen.
    if (session?.game.state.status === 'playing' || scenes.screen.value.name === 'paused') scenes.resume();
  },
});
