import { Color4 } from '@babylonjs/core/Maths/math.color';
import type { Gaze } from '../../core/sim/direction';
import type { Cue } from '../../core/view/cue';
import type { View } from '../../core/view/view';
import { type Building, Dungeon } from './dungeon';
import { Head } from './head';
import { arcOf } from './in-view';
import { developedHaze } from './light/atmospheres';
import { placeHeld } from './models/held';
import { type Picture, USUAL_PICTURE } from './picture';
import { RADIANS, Renderer } from './renderer';

/** The next cell's floor must show below, and the cells diagonally ahead at each side. */
const LEAST_FOV = { vertical: 74 * RADIANS, horizontal: 100 * RADIANS };
const WIDEST_FOV = 110 * RADIANS;

const spreadOf = (fov: number): number => Math.tan(fov / 2);

/** Runs the building of a level, perhaps in slices. No frame is to be drawn until it has ended. */
export type Pace = (building: Building) => unknown;

/** A renderer and the level in front of it: all that a lost context takes with it. */
export class Stage {
  readonly renderer: Renderer;
  private dungeon?: Dungeon;
  private wanted?: View;
  private head = new Head();
  /** How much more than usual the player has chosen to see, each way. */
  private spread = 1;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, picture: Picture) {
    this.renderer = new Renderer(canvas, context, picture.quality, new Color4(0, 0, 0, 1));
    this.configure(picture);
  }

  configure(picture: Picture): void {
    this.spread = spreadOf(picture.fieldOfView * RADIANS) / spreadOf(USUAL_PICTURE.fieldOfView * RADIANS);
    this.renderer.kit.tolls.spread = this.spread;
    this.renderer.configure(picture);
  }

  async show(view: View, pace: Pace = (building) => [...building]): Promise<void> {
    const { kit, scene } = this.renderer;
    this.wanted = view;
    await kit.load(view.level);
    if (this.wanted !== view) return;
    if (this.dungeon?.view !== view) {
      this.dungeon?.dispose();
      this.dungeon = new Dungeon(kit, view);
    }
    scene.clearColor = new Color4(...developedHaze(view.level.setting.theme));
    this.head = new Head();
    await pace(this.dungeon.building());
    kit.flush();
    await scene.whenReadyAsync();
  }

  draw(gaze: Gaze, cues: readonly Cue[], now: number, motion: number): void {
    const { dungeon, renderer, head } = this;
    if (!dungeon) return;
    const { view } = dungeon;
    const aspect = renderer.fitCanvas();
    const fovForWidth = 2 * Math.atan(spreadOf(LEAST_FOV.horizontal) / aspect);
    const usualFov = Math.min(WIDEST_FOV, Math.max(LEAST_FOV.vertical, fovForWidth));
    const fov = 2 * Math.atan(spreadOf(usualFov) * this.spread);
    head.update(view, cues, now, motion);
    const tilt = (Math.abs(gaze.pitch) + Math.abs(head.roll)) * RADIANS;
    dungeon.compose(arcOf(gaze.yaw * RADIANS, tilt, fov, aspect), head.height, cues, now / 1000);
    placeHeld(renderer.kit, view, head.slump, motion);
    renderer.render(view.eye, { ...gaze, height: head.height, roll: head.roll }, fov, now);
  }

  dispose(): void {
    this.wanted = this.dungeon = undefined;
    this.renderer.dispose();
  }
}
