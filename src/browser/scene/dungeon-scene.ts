import type { Cue } from '../../core/view/cues';
import type { View } from '../../core/view/view';

/** Degrees: yaw clockwise from north, pitch positive upward. */
export interface Gaze {
  yaw: number;
  pitch: number;
}

export interface DungeonScene {
  /** Loads what the level needs, and draws it from then on. */
  show(view: View): Promise<void>;
  /** Draws one frame. `motion` scales head bob and shake, from 0 to 1. */
  draw(gaze: Gaze, cues: readonly Cue[], now: number, motion: number): void;
  /** Read from the camera that draws. Yaw is in [0, 360). */
  readonly camera: Gaze & { height: number; roll: number };
}

/** Throws if the browser has no WebGL2. The scene follows the canvas's CSS size, and survives a lost context. */
export declare function createDungeonScene(canvas: HTMLCanvasElement): DungeonScene;
