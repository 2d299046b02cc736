import { batch } from '@preact/signals';
import { Game } from '../../../core/play/game';
import type { CampaignOnShow } from '../../ui/share/seams';
import type { Screen } from '../../ui/shell';
import { createBackdrop } from '../backdrop';
import type { LevelSource } from '../level-source';
import type { LoadedLevel } from '../loaded-level';
import { Screening } from '../screening';
import { Session } from '../session';
import type { Watched } from '../sharing/opened';
import { forgetLink } from '../sharing/opener';
import { showTestEntry } from './overlays';
import type { Parts } from './parts';

/** Puts a level, a replay, a campaign's contents or the title on show. */
export class Launcher {
  /** A level opened by its address, and those that follow it, leave no trace in the player's progress. */
  isVisiting = false;

  constructor(private readonly parts: Parts) {}

  showTitle(): void {
    this.isVisiting = false;
    forgetLink();
    this.showOverBackdrop({ name: 'title' });
  }

  showContents(campaign: CampaignOnShow): void {
    this.showOverBackdrop({ name: 'contents', campaign });
  }

  visit(source: LevelSource): void {
    this.isVisiting = true;
    this.play(source);
  }

  /** Ends any visit. */
  playOwn(source: LevelSource): void {
    this.isVisiting = false;
    forgetLink();
    this.play(source);
  }

  play(source: LevelSource): void {
    const { files, scenes } = this.parts;
    files.waiting = () => scenes.screen.value.name === 'failure' && this.play(source);
    void scenes.change({ name: 'loading' }, async (isOvertaken) => {
      const loaded = await source();
      if (isOvertaken()) return;
      if ('levels' in loaded) return this.showContents(loaded);
      return 'history' in loaded ? this.watch(loaded, isOvertaken) : this.begin(loaded, isOvertaken);
    });
  }

  private async begin(loaded: LoadedLevel, isOvertaken: () => boolean): Promise<void> {
    const { profile, saves, scenes, projector } = this.parts;
    const session = new Session(loaded, profile.options.value);
    session.onSpend = () => saves.rewrite();
    session.onRecord = () => showTestEntry(scenes);
    await Promise.all([projector.show(session), saves.keep(session, loaded)]);
    if (isOvertaken()) return;
    batch(() => {
      scenes.session.value = session;
      scenes.resume();
    });
  }

  /** Someone else's replay, which plays at once. */
  private async watch({ loaded, history, isFaithful }: Watched, isOvertaken: () => boolean): Promise<void> {
    const { profile, scenes, projector } = this.parts;
    const game = new Game(loaded.level, history);
    game.view.stepMs = profile.options.value.stepMs;
    const replay = new Screening(game, loaded);
    await projector.show(replay);
    if (isOvertaken()) return;
    const guest = { isFaithful, status: game.state.status, onTry: () => this.visit(() => loaded) };
    scenes.open({ name: 'replay', replay, guest, onBack: () => this.showTitle() });
    replay.playSoon();
  }

  showOverBackdrop(screen: Screen): void {
    const { profile, saves, scenes, projector } = this.parts;
    void scenes.change(screen, () => projector.show(createBackdrop(() => profile.options.value.motion)));
    void saves.refresh();
  }
}
