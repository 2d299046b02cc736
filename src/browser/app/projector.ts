import type { Gaze } from '../../core/sim/direction';
import type { Cue } from '../../core/view/cue';
import type { View } from '../../core/view/view';
import type { DungeonScene } from '../scene/dungeon-scene';
import type { Options } from '../storage/options';
import { PictureKeeper } from './picture-keeper';

/** Something to draw: a level in play, or the view behind the title. */
export interface Act {
  readonly view: View;
  /** Something hides the picture, so it goes on without being drawn. */
  readonly isCovered?: boolean;
  advance(now: number): { gaze: Gaze; cues: readonly Cue[] };
}

/** The 3D view cannot run here at all. */
export class NoPicture extends Error {}

async function loadScene(canvas: HTMLCanvasElement, keeper: PictureKeeper): Promise<DungeonScene> {
  const { createDungeonScene } = await import('../scene/dungeon-scene');
  try {
    return createDungeonScene(canvas, keeper.picture);
  } catch (cause) {
    if (canvas.getContext('webgl2')) throw cause;
    throw new NoPicture(
      'Lockstep needs WebGL2, and this browser does not offer it. Turn on graphics acceleration in its settings, or try a current Firefox, Chrome or Safari.',
      { cause },
    );
  }
}

/** The 3D view. It is loaded apart from the page, so that the title need not wait for it. */
export class Projector {
  /** The canvas's size, the act or the options have changed since the last frame. */
  isStale = false;
  private readonly keeper: PictureKeeper;
  private readonly loading: Promise<DungeonScene>;
  private scene?: DungeonScene;
  private wanted?: Act;
  private shown?: Act;
  private drawn?: Act;
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    options: Options,
  ) {
    this.keeper = new PictureKeeper(options);
    this.loading = loadScene(canvas, this.keeper);
    // `show` reports the failure.
    this.loading.catch(() => {});
    new ResizeObserver(() => {
      this.isStale = true;
    }).observe(canvas);
  }

  get camera(): DungeonScene['camera'] | undefined {
    return this.scene?.camera;
  }

  configure(options: Options): void {
    this.keeper.options = options;
    this.isStale = true;
  }

  hasDrawn(act: Act): boolean {
    return this.drawn === act;
  }

  clear(): void {
    this.wanted = this.shown = this.drawn = undefined;
    this.canvas.classList.remove('lit');
  }

  /** Changes are made one at a time, and one that has been overtaken is dropped. */
  show(act: Act): Promise<void> {
    this.clear();
    this.wanted = act;
    const change = async (): Promise<void> => {
      this.scene = await this.loading;
      if (this.wanted === act) await this.scene.show(act.view);
      if (this.wanted === act) this.shown = act;
      this.isStale = true;
    };
    const done = this.lastChange.then(change, change);
    this.lastChange = done;
    return done;
  }

  /** Returns what it drew, for the sound to follow. */
  draw(now: number, motion: number): (ReturnType<Act['advance']> & { view: View }) | undefined {
    const { scene, shown } = this;
    if (!scene || !shown) return undefined;
    const { gaze, cues } = shown.advance(now);
    // Behind a menu only stale frames are drawn, and the time between those says nothing of the machine.
    if (!this.isStale) this.keeper.count(now);
    scene.configure(this.keeper.picture);
    if (!shown.isCovered) scene.draw(gaze, cues, now, motion);
    if (this.drawn !== shown) this.canvas.classList.add('lit');
    this.drawn = shown;
    this.isStale = scene.isBehind;
    return { view: shown.view, gaze, cues };
  }
}
