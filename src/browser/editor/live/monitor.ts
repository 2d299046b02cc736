import { signal } from '@preact/signals';
import { isClear } from '../../../core/editing/viewpoint';
import { settleDoors } from '../../../core/sim/doors';
import type { Level } from '../../../core/sim/level';
import { State } from '../../../core/sim/state';
import { View } from '../../../core/view/view';
import type { DungeonScene } from '../../scene/dungeon-scene';
import { QUALITIES } from '../../scene/picture';
import { inSlices, limited } from '../../timing/slices';
import type { Editor } from '../editor';

/** Changes that come closer than this, as from a held key, are drawn together. */
const REST_MS = 90;
/** Long enough for any step or door to have come to rest. */
const SETTLE_MS = 2000;
const PITCH_DEGREES = -4;

/** The first-person picture of the level. It draws one frame for each change, and none between. */
export class Monitor {
  /** It is kept from one visit to the next, with all that it has loaded. */
  readonly canvas = Object.assign(document.createElement('canvas'), {
    role: 'img',
    ariaLabel: 'The level, from the camera',
  });
  /** Why there is no picture. */
  readonly trouble = signal<string | undefined>('Lighting the torches…');
  private scene?: DungeonScene;
  private shown?: { level: Level; state: State; view: View };
  private work = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private clock = 0;
  private frames = 0;
  /** A picture that is still being built is given up at the next change. */
  private changes = 0;

  constructor(private readonly editor: Editor) {}

  /** Keeps the picture up to date until the returned function is called. */
  watch(): () => void {
    const { document, camera } = this.editor;
    const observer = new ResizeObserver(() => this.wake());
    observer.observe(this.canvas);
    this.canvas.addEventListener('webglcontextrestored', this.forget);
    const stops = [document.soundPart, camera.viewpoint].map((source) => source.subscribe(() => this.wake()));
    return () => {
      for (const stop of stops) stop();
      observer.disconnect();
      this.changes++;
      clearTimeout(this.timer);
      // Or it would keep the whole screen that it was on.
      this.canvas.remove();
    };
  }

  private readonly forget = (): void => {
    this.shown = undefined;
    this.wake();
  };

  private wake(): void {
    this.changes++;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.work = this.work
        .then(() => this.draw())
        .catch(() => {
          this.shown = undefined;
          this.trouble.value = 'The picture cannot be drawn';
        });
    }, REST_MS);
  }

  private async draw(): Promise<void> {
    const { document, camera, shell, plan, catalogue } = this.editor;
    const level = document.soundPart.value;
    const { at, facing } = camera.viewpoint.value;
    const { changes } = this;
    const isWanted = (): boolean => changes === this.changes;
    if (!this.canvas.isConnected) return;
    if (!level?.grid.contains(...at) || !isClear(plan, catalogue, at)) {
      this.trouble.value = level ? 'The camera needs some floor to stand on' : 'Mend the text to see the level';
      return;
    }
    const { brightness, fieldOfView, quality } = shell.profile.options.value;
    const picture = { brightness, fieldOfView, quality: QUALITIES[quality === 'auto' ? 'medium' : quality] };
    this.scene ??= (await import('../../scene/dungeon-scene')).createDungeonScene(this.canvas, picture);
    this.scene.configure(picture);
    const cell = level.grid.cell(...at);
    const { state, view } = this.shown?.level === level ? this.shown : this.stage(level, cell);
    state.player = cell;
    view.showJump('undo', state.takeDelta(), false, this.clock);
    for (let pass = 0; pass < 2; pass++) {
      this.clock += SETTLE_MS;
      view.advance(this.clock, facing, () => false);
    }
    view.held = undefined;
    await this.scene.show(view, (building) => inSlices(limited(building, Number.POSITIVE_INFINITY, isWanted)));
    if (!isWanted()) return;
    this.scene.draw({ yaw: facing * 90, pitch: PITCH_DEGREES }, [], this.clock, 0);
    if (this.scene.isBehind) this.wake();
    this.canvas.dataset.frames = `${++this.frames}`;
    this.trouble.value = undefined;
  }

  private stage(level: Level, start: number): { state: State; view: View } {
    // Not `begin`, whose hunters would search the whole map to face the camera. Nor need the map be surveyed.
    const state = new State({ ...level, start, setting: { ...level.setting, mapped: false } });
    settleDoors({ state, events: [], blows: [] });
    state.takeDelta();
    const view = new View(state);
    view.foresight.depth = 'none';
    this.shown = { level, state, view };
    return this.shown;
  }
}
