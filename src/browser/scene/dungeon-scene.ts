import type { Gaze } from '../../core/sim/direction';
import type { Cue } from '../../core/view/cue';
import type { View } from '../../core/view/view';
import type { Picture } from './picture';
import type { CameraPose } from './renderer';
import { type Pace, Stage } from './stage';

export interface DungeonScene {
  /** Loads what the level needs, builds what is round the eye, and draws it from then on. */
  show(view: View, pace?: Pace): Promise<void>;
  /** Draws one frame. `motion` scales head bob and shake, from 0 to 1. */
  draw(gaze: Gaze, cues: readonly Cue[], now: number, motion: number): void;
  configure(picture: Picture): void;
  /** The last frame was not drawn, as a change of picture is not ready. */
  readonly isBehind: boolean;
  /** Read from the camera that draws. Yaw is in [0, 360). */
  readonly camera: CameraPose;
}

/** Throws if the browser has no WebGL2. The scene follows the canvas's CSS size, and survives a lost context. */
export function createDungeonScene(canvas: HTMLCanvasElement, picture: Picture): DungeonScene {
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    powerPreference: 'high-performance',
  });
  if (!context) throw new Error('This browser has no WebGL2');
  let stage = new Stage(canvas, context, picture);
  let shown: View | undefined;

  // Unless the loss is cancelled, the browser never restores the context.
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    stage.dispose();
  });
  // The view holds everything, so a new stage is the whole recovery.
  canvas.addEventListener('webglcontextrestored', () => {
    stage = new Stage(canvas, context, picture);
    if (shown) void stage.show(shown);
  });

  return {
    async show(view, pace) {
      shown = view;
      if (!context.isContextLost()) await stage.show(view, pace);
    },
    draw: (gaze, cues, now, motion) => stage.draw(gaze, cues, now, motion),
    configure(wanted) {
      picture = wanted;
      stage.configure(picture);
    },
    get isBehind() {
      return stage.renderer.isCompiling;
    },
    get camera() {
      return stage.renderer.pose;
    },
  };
}
