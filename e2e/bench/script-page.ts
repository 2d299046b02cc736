import { CHUNK_SIDE } from '../../src/browser/scene/terrain/chunks';
import { createDrawer, type FrameTrial } from './drawer';

export interface ScriptFrame {
  ms: number;
  /** Whether the eye is near a chunk's border, and whether a wall has just fallen. */
  isByBorder: boolean;
  hasFall: boolean;
}

/** Few pixels, so that the software renderer does not take the script's core. */
const [HEIGHT, RATE] = [18, 60];
/** A player takes a moment to look round before the first step. */
const IDLE_FRAMES = RATE * 2;
const BORDER_REACH = 8;

async function timeScript(trial: FrameTrial, seconds: number, watched: number[][]): Promise<ScriptFrame[]> {
  const { game, draw } = await createDrawer({ ...trial, idleMs: (IDLE_FRAMES * 1000) / RATE }, HEIGHT, RATE);
  const { view, level } = game;
  const walls = () => watched.filter(([x, y]) => view.cells.isWall(level.grid.cell(x, y))).length;
  const frames: ScriptFrame[] = [];
  for (let frame = -IDLE_FRAMES; frame < seconds * RATE; frame++) {
    await new Promise(requestAnimationFrame);
    const standing = walls();
    const ms = draw();
    const isByBorder = (view.eye.y + BORDER_REACH) % CHUNK_SIDE < 2 * BORDER_REACH;
    if (frame >= 0) frames.push({ ms, isByBorder, hasFall: walls() < standing });
  }
  return frames;
}

Object.assign(window, { timeScript });
