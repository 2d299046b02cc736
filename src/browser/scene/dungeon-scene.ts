import type { Gaze } from '../../core/sim/direction';
import type { Cue } from '../../core/view/cue';
import type { View } from '../../core/view/view';
import type { CameraPose } from './renderer';
import { Stage } from './stage';

export interface DungeonScene {
  /** Loads what the level needs, and draws it from then on. */
  show(view: View): Promise<void>;
  /** Draws one frame. `motion` scales head bob and shake, from 0 to 1. */
  draw(gaze: Gaze, cues: readonly Cue[], now: number, motion: number): void;
  /** Read from the camera that draws. Yaw is in [0, 360). */
  readonly camera: CameraPose;
}

/**
 * Throws if the browser has no WebGL2. The scene follows the canvas's CSS size, and survives a lost context.
 * `isSmooth` adds multisampling and anisotropic filtering, which cost a GPU little and a software renderer dearly.
 */
export function createDungeonScene(canvas: HTMLCanvasElement, isSmooth = hasGpu()): DungeonScene {
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: isSmooth,
    powerPreference: 'high-performance',
  });
  if (!context) throw new Error('This browser has no WebGL2');
  let stage = new Stage(canvas, context, isSmooth);
  let shown: View | undefined;

  // Unless the loss is cancelled, the browser never restores the context.
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    stage.dispose();
  });
  // The view holds everything, so a new stage is the whole recovery.
  canvas.addEventListener('webglcontextrestored', () => {
    stage = new Stage(canvas, context, isSmooth);
    if (shown) void stage.show(shown);
  });

  return {
    async show(view) {
      shown = view;
      if (!context.isContextLost()) await stage.show(view);
    },
    draw: (gaze, cues, now, motion) => stage.draw(gaze, cues, now, motion),
    get camera() {
      return stage.renderer.pose;
    },
  };
}

function hasGpu(): boolean {
  const probe = new OffscreenCanvas(1, 1).getContext('webgl2');
  const names = probe?.getExtension('WEBGL_debug_renderer_info');
  const renderer: string = names ? probe?.getParameter(names.UNMASKED_RENDERER_WEBGL) : '';
  probe?.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|basic render/i.test(renderer);
}
