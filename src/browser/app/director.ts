import { batch, computed, signal } from '@preact/signals';
import { chapterAt, passagesOf } from '../../core/content/story';
import { terrainOf } from '../../core/content/terrain';
import { namesOf } from '../../core/content/terrain-pack';
import type { Action } from '../../core/control/actions';
import { isBetter } from '../../core/formats/saves/result';
import { Game } from '../../core/play/game';
import type { History } from '../../core/play/history';
import { descended, type Run, resultOf } from '../../core/play/run';
import { testEntryOf } from '../../core/play/test-entry';
import type { State, Status } from '../../core/sim/state';
import { createSoundscape } from '../audio/soundscape';
import { Input } from '../input/input';
import { withMet, withResult, withTold } from '../storage/progress';
import { CAMPAIGN_MODE, saveToContinue } from '../storage/slots';
import { newKindsInView } from '../ui/hud/sightings';
import { fetchMenuPages } from '../ui/menus/later';
import { steer } from '../ui/menus/steering';
import type { CampaignOnShow, Placing } from '../ui/share/seams';
import type { Exhibit, Screen, Shell, Workshop } from '../ui/shell';
import { isUntold, opensChapter } from '../ui/story/telling';
import { createBackdrop } from './backdrop';
import { BadLevel, CAMPAIGN, CAMPAIGN_NAMES, loadText } from './campaign';
import { continuedLevel, currentPlace, savedLevel, startedLevel } from './campaign-saves';
import { customRecapOf, recapOf, recordCustomWin, recordWin } from './campaign-wins';
import { followOptions } from './follow-options';
import type { LevelSource } from './level-source';
import { exampleLevel } from './packs/example-level';
import { PACKS } from './packs/library';
import { Profile } from './profile';
import { generatedFloor, withRun } from './runs/floors';
import { Saves } from './saves';
import { scoutFor } from './scouting/scout';
import { Screening } from './screening';
import { Session } from './session';
import { customCampaign, customLevel, withCampaign } from './sharing/custom-campaign';
import type { Watched } from './sharing/opened';
import { forgetLink, Opener } from './sharing/opener';
import { type Act, NoPicture, Stage } from './stage';

/** Runs the frames, and decides which screen is up and who has the keys. */
export class Director implements Shell {
  readonly screen = signal<Screen>({ name: 'loading' });
  readonly session = signal<Session | undefined>(undefined);
  readonly isClickNeeded = signal(false);
  readonly layoutChanges = signal(0);
  readonly profile = new Profile();
  readonly saves = new Saves(this.profile);
  readonly files = new Opener(this.saves, PACKS, (opened) => this.visit(() => opened));
  readonly packs = PACKS;
  private readonly metOnVisit = signal<readonly string[]>([]);
  readonly met = computed(() => [...this.profile.progress.value.met, ...this.metOnVisit.value]);
  readonly sound = createSoundscape();
  readonly campaign = CAMPAIGN;
  readonly stage: Stage;
  readonly input: Input;
  /** A level opened by its address, and those that follow it, leave no trace in the player's progress. */
  private isVisiting = false;
  /** Counts changes of scene, so that a slow load cannot come back over a later one. */
  private changes = 0;
  private lastStatus?: Status;
  private workshop?: Workshop;

  constructor(canvas: HTMLCanvasElement) {
    this.stage = new Stage(canvas, this.profile.options.value);
    this.input = new Input(canvas, {
      onMenu: () => this.pause(),
      onMenuMove: steer,
      onClickNeeded: (isNeeded) => {
        this.isClickNeeded.value = isNeeded;
      },
      onKeyLabels: () => this.layoutChanges.value++,
    });
    followOptions(this);
    requestAnimationFrame((now) => this.frame(now));
  }

  async openExhibit(canvas: HTMLCanvasElement): Promise<Exhibit> {
    const { createShowcase } = await import('../scene/showcase');
    return createShowcase(canvas);
  }

  showTitle(): void {
    this.isVisiting = false;
    forgetLink();
    this.showOverBackdrop({ name: 'title' });
  }

  showContents(campaign: CampaignOnShow): void {
    this.showOverBackdrop({ name: 'contents', campaign });
  }

  startAmong(placing: Placing, notice?: string): void {
    const toContents = (error: Error): CampaignOnShow => {
      this.files.refuse('This level cannot be opened', error.message);
      return placing.campaign;
    };
    this.visit(() => customLevel(this.saves, placing).then((loaded) => ({ ...loaded, notice }), toContents));
  }

  showEditor(text?: string): void {
    this.session.value?.onReturn?.();
    forgetLink();
    void this.changeScene({ name: 'loading' }, async (isOvertaken) => {
      this.workshop ??= await (await import('../editor/open')).createWorkshop(this);
      if (text !== undefined) this.workshop.open(text);
      if (!isOvertaken()) this.open({ name: 'editor', workshop: this.workshop });
    });
  }

  playPackExample(): void {
    this.visit(() => exampleLevel(this.saves));
  }

  tryOut(text: string, onReturn: (history: History) => void): void {
    this.visit(async () => ({ ...(await loadText('This level', text)), onReturn }));
  }

  tryCampaign(text: string): void {
    this.visit(() => ({ ...customCampaign('This campaign', text), isTrial: true }));
  }

  visit(source: LevelSource): void {
    this.isVisiting = true;
    this.play(source);
  }

  start(place: number, notice?: string): void {
    const load = this.isVisiting ? CAMPAIGN[place].load : () => startedLevel(this, place);
    const source = notice ? async () => ({ ...(await load()), notice }) : load;
    if (opensChapter(place) || this.isUntold(place)) this.tell(chapterAt(place), source);
    else this.play(source);
  }

  continueCampaign(): void {
    const [place, source] = [currentPlace(this.profile), () => continuedLevel(this)];
    if (this.isUntold(place) && !saveToContinue(this.saves.all.value, CAMPAIGN_MODE))
      this.tell(chapterAt(place), source);
    else this.play(source);
  }

  openSave(id: string): void {
    this.isVisiting = false;
    this.play(() => savedLevel(this, id).then(withRun).then(withCampaign));
  }

  startRun(run: Run): void {
    this.isVisiting = false;
    this.play(() => generatedFloor(this.saves, run));
  }

  endRun(): void {
    const session = this.session.value;
    if (!session?.run) return;
    const { mode } = session.run;
    const result = resultOf(session.run, session.game.state);
    const record = this.profile.progress.value.runs[mode];
    const { currentId } = this.saves;
    this.profile.record((progress) => withResult(progress, mode, result));
    void this.changeScene({ name: 'summary', mode, result, record, isRecord: isBetter(result, record) }, async () => {
      if (currentId) await this.saves.remove(currentId);
    });
  }

  showReplay(): void {
    const session = this.session.value;
    if (!session) return;
    const before = this.screen.value;
    const replay = new Screening(session.game, session);
    const show = (screen: Screen, act: Act): void => {
      this.open(screen);
      void this.stage.show(act);
    };
    const onBack = (): void => {
      scoutFor(session.game, session.text, session.packs);
      show(before, session);
    };
    show({ name: 'replay', replay, onBack }, replay);
  }

  showShare(): void {
    const before = this.screen.value;
    this.open({ name: 'share', onBack: () => this.open(before) });
  }

  showTestEntry(): void {
    const session = this.session.value;
    const before = this.screen.value;
    const onBack = (): void => (before.name === 'playing' ? this.resume() : this.open(before));
    if (session) this.open({ name: 'testEntry', yaml: testEntryOf(session.game.history, session.text), onBack });
  }

  showEnding(): void {
    this.stage.clear();
    this.open({ name: 'ending' });
  }

  pause(): void {
    this.open({ name: 'paused' });
  }

  writeNote(): void {
    this.open({ name: 'writing' });
  }

  resume(): void {
    const session = this.session.value;
    if (!session) return;
    this.screen.value = { name: 'playing' };
    this.input.resume(session.controller);
  }

  act(action: Action): void {
    const session = this.session.value;
    session?.tap(action);
    // From the pause menu, a redo that ends the game must go on to its screen.
    if (session?.game.state.status === 'playing' || this.screen.value.name === 'paused') this.resume();
  }

  private open(screen: Screen): void {
    this.input.suspend();
    this.screen.value = screen;
  }

  private showOverBackdrop(screen: Screen): void {
    void this.changeScene(screen, () => this.stage.show(createBackdrop(() => this.profile.options.value.motion)));
    void this.saves.refresh();
  }

  /** Someone else's replay, which plays at once. */
  private async watch({ loaded, history, isFaithful }: Watched, isOvertaken: () => boolean): Promise<void> {
    const game = new Game(loaded.level, history);
    game.view.stepMs = this.profile.options.value.stepMs;
    const replay = new Screening(game, loaded);
    await this.stage.show(replay);
    if (isOvertaken()) return;
    const guest = { isFaithful, status: game.state.status, onTry: () => this.visit(() => loaded) };
    this.open({ name: 'replay', replay, guest, onBack: () => this.showTitle() });
    replay.playSoon();
  }

  private isUntold(place: number): boolean {
    return !this.isVisiting && isUntold(this.profile.progress.value, CAMPAIGN_NAMES, place);
  }

  private tell(chapter: number, source: LevelSource): void {
    const onDone = (): void => {
      if (!this.isVisiting) this.profile.record((progress) => withTold(progress, [chapter]));
      this.play(source);
    };
    void this.changeScene({ name: 'tale', passages: passagesOf(chapter), onDone }, async () => {});
  }

  private play(source: LevelSource): void {
    this.files.waiting = () => this.screen.value.name === 'failure' && this.play(source);
    void this.changeScene({ name: 'loading' }, async (isOvertaken) => {
      const loaded = await source();
      if (isOvertaken()) return;
      if ('levels' in loaded) return this.showContents(loaded);
      if ('history' in loaded) return this.watch(loaded, isOvertaken);
      const session = new Session(loaded, this.profile.options.value);
      session.onSpend = () => this.saves.rewrite();
      session.onRecord = () => this.showTestEntry();
      await Promise.all([this.stage.show(session), this.saves.keep(session, loaded)]);
      if (isOvertaken()) return;
      batch(() => {
        this.session.value = session;
        this.resume();
      });
    });
  }

  private async changeScene(meanwhile: Screen, load: (isOvertaken: () => boolean) => Promise<void>): Promise<void> {
    const change = ++this.changes;
    const isOvertaken = (): boolean => change !== this.changes;
    this.saves.release();
    this.stage.clear();
    this.open(meanwhile);
    this.session.value = undefined;
    try {
      await load(isOvertaken);
    } catch (error) {
      const isOfLevel = error instanceof BadLevel;
      const message = isOfLevel || error instanceof NoPicture ? error.message : `Part of it did not load. ${error}`;
      if (!isOvertaken()) this.open({ name: 'failure', message, isOfLevel });
    }
  }

  private frame(stamp: number): void {
    requestAnimationFrame((next) => this.frame(next));
    this.input.poll(stamp);
    const now = this.input.timeOfFrame(stamp);
    // Turning, seeing and note-taking pass no turn, and are saved from here.
    this.saves.flush();
    const session = this.session.value;
    // A paused picture is not drawn again, which keeps the menu quick on a weak machine.
    if (this.screen.value.name === 'paused' && session?.isIdle && !this.stage.isStale) return;
    const drawn = this.stage.draw(now, this.profile.options.value.motion);
    if (drawn) this.sound.update(drawn.view, drawn.gaze.yaw, drawn.cues, now);
    if (session && drawn?.view === session.view) this.introduce(session, drawn.gaze.yaw);
    if (session && drawn) fetchMenuPages();
    if (session) this.conclude(session);
  }

  private descend(run: Run, state: State): void {
    const [next, saveId] = [descended(run, state), this.saves.currentId];
    if (next) this.play(() => generatedFloor(this.saves, next, { state, saveId }));
    else this.endRun();
  }

  private introduce({ game, readings }: Session, yaw: number): void {
    const kinds = newKindsInView(game, yaw, this.met.value);
    if (kinds.length === 0) return;
    readings.strangers.value = [...readings.strangers.value, ...kinds];
    this.metOnVisit.value = [...this.metOnVisit.value, ...kinds.map((kind) => namesOf(kind).name)];
    const builtIn = kinds.flatMap(({ name, guise }) => (guise ? [] : name));
    if (!this.isVisiting) this.profile.record((progress) => withMet(progress, builtIn));
  }

  /** A win counts at once; its screen, or the level below the stairs, waits for the last step to be shown. */
  private conclude({ game, view, place, among, par, run }: Session): void {
    const { status, tiles, player } = game.state;
    const isNewWin = status === 'won' && this.lastStatus !== 'won';
    this.lastStatus = status;
    if (isNewWin && place !== undefined && !this.isVisiting) recordWin(this.profile, place, game.state);
    if (isNewWin && among && !among.campaign.isTrial) recordCustomWin(this.profile, among, game.state);
    if (status === 'playing' || this.screen.value.name !== 'playing' || !view.isIdle) return;
    const isDescending = status === 'won' && terrainOf(tiles[player]).name === 'stairs';
    if (run && status === 'won') this.descend(run, game.state);
    else if (isDescending && place !== undefined && place + 1 < CAMPAIGN.length)
      this.start(place + 1, recapOf(place, game.state));
    else if (isDescending && among && among.index + 1 < among.campaign.levels.length)
      this.startAmong({ ...among, index: among.index + 1 }, customRecapOf(game.state, par));
    else this.open({ name: status });
  }
}
