import { type ReadonlySignal, signal } from '@preact/signals';
import { createSoundscape } from '../audio/soundscape';
import { Input } from '../input/input';
import { steer } from '../ui/menus/steering';
import type { Shell } from '../ui/shell';
import { CAMPAIGN } from './campaign';
import { savedLevel } from './campaign-saves';
import { authoring } from './directing/authoring';
import { campaigning } from './directing/campaigning';
import { concluder } from './directing/conclusion';
import { runFrames } from './directing/frames';
import { Introductions } from './directing/introductions';
import { Launcher } from './directing/launcher';
import { overlays } from './directing/overlays';
import type { Parts } from './directing/parts';
import { running } from './directing/running';
import { Scenes } from './directing/scenes';
import { followOptions } from './follow-options';
import type { LevelSource } from './level-source';
import { exampleLevel } from './packs/example-level';
import { PACKS } from './packs/library';
import { Profile } from './profile';
import { Projector } from './projector';
import { withRun } from './runs/floors';
import { Saves } from './saves';
import type { Session } from './session';
import { withCampaign } from './sharing/custom-campaign';
import { Opener } from './sharing/opener';

export interface Director extends Shell {
  readonly session: ReadonlySignal<Session | undefined>;
  readonly files: Opener;
  readonly projector: Projector;
  visit(source: LevelSource): void;
}

/** Makes the game's parts, joins them and starts the frames. */
export function createDirector(canvas: HTMLCanvasElement): Director {
  const isClickNeeded = signal(false);
  const layoutChanges = signal(0);
  const profile = new Profile();
  const saves = new Saves(profile);
  const files = new Opener(saves, PACKS, (opened) => launcher.visit(() => opened));
  const projector = new Projector(canvas, profile.options.value);
  const input = new Input(canvas, {
    onMenu: () => director.pause(),
    onMenuMove: steer,
    onClickNeeded: (isNeeded) => {
      isClickNeeded.value = isNeeded;
    },
    onKeyLabels: () => layoutChanges.value++,
  });
  const scenes = new Scenes(projector, input, saves);
  const parts: Parts = { profile, saves, files, sound: createSoundscape(), projector, input, scenes };
  const launcher: Launcher = new Launcher(parts);
  const introductions = new Introductions(profile, launcher);
  const journeys = { ...campaigning(parts, launcher), ...running(parts, launcher) };

  const director: Director = {
    ...parts,
    ...journeys,
    ...overlays(parts),
    ...authoring(scenes, launcher, () => director),
    screen: scenes.screen,
    session: scenes.session,
    met: introductions.met,
    isClickNeeded,
    layoutChanges,
    packs: PACKS,
    campaign: CAMPAIGN,
    openExhibit: async (easel) => (await import('../scene/showcase')).createShowcase(easel),
    showTitle: () => launcher.showTitle(),
    showContents: (campaign) => launcher.showContents(campaign),
    visit: (source) => launcher.visit(source),
    playPackExample: () => launcher.visit(() => exampleLevel(saves)),
    openSave: (id) => launcher.playOwn(() => savedLevel(parts, id).then(withRun).then(withCampaign)),
  };
  followOptions({ ...parts, session: scenes.session, layoutChanges });
  runFrames(parts, introductions, concluder(parts, launcher, journeys));
  return director;
}
