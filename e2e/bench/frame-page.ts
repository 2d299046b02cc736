import { createDungeonScene } from '../../src/browser/scene/dungeon-scene';
import { parseCommands } from '../../src/core/formats/commands';
import { readLevel } from '../../src/core/formats/level-file';
import { Game } from '../../src/core/play/game';
import { median, timed } from './figures';
import { stockBaseline } from './stock-baseline';

export interface FrameTrial {
  file: object;
  /** Played over and over, one command every few frames. */
  moves?: string;
  isSmooth?: boolean;
}

export interface FrameFigures {
  ms: number;
  /** The longest that a frame spent in script, before any pixel was waited for. */
  worstScriptMs: number;
  drawCalls: number;
}

const ROUNDS = 8;
const FRAMES_A_ROUND = 4;
const FRAME_MS = 1000 / 30;

function createCanvas(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
  // Hidden, so that compositing it does not compete with the trial that is being timed.
  canvas.style.cssText = 'width: 1280px; height: 720px; visibility: hidden';
  return document.body.appendChild(canvas);
}

let drawCalls = 0;
for (const name of ['drawElements', 'drawElementsInstanced'] as const) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (this: WebGL2RenderingContext, ...args: unknown[]) {
    drawCalls++;
    Reflect.apply(draw, this, args);
  };
}

/** Returns a function that draws the next frame, waits for its pixels, and returns its time in script. */
async function gameFrames({ file, moves = '', isSmooth = false }: FrameTrial): Promise<() => number> {
  const canvas = createCanvas();
  const scene = createDungeonScene(canvas, isSmooth);
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
  const game = new Game(readLevel(file).level);
  const commands = parseCommands(moves);
  await scene.show(game.view);
  let frame = 0;
  return () => {
    const now = ++frame * FRAME_MS;
    const scriptMs = timed(() => {
      if (commands.length > 0 && frame % 6 === 0) game.play(commands[(frame / 6 - 1) % commands.length], 0, now);
      scene.draw({ yaw: 10 * Math.sin(frame / 4), pitch: 0 }, game.view.advance(now, 0), now, 1);
    });
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return scriptMs;
  };
}

/** The trials take turns, so that a change in the machine's load falls on them all. */
async function timeFrames(trials: Record<string, FrameTrial>): Promise<Record<string, FrameFigures>> {
  const stock = await stockBaseline(createCanvas());
  const drawers: Record<string, () => number> = { stock: () => timed(stock) };
  for (const [name, trial] of Object.entries(trials)) drawers[name] = await gameFrames(trial);
  const samples = Object.keys(drawers).map((name) => ({ name, times: [] as number[], worstScriptMs: 0, drawCalls: 0 }));
  for (let round = -1; round < ROUNDS; round++) {
    for (const sample of samples) {
      await new Promise(requestAnimationFrame);
      for (let i = 0; i < FRAMES_A_ROUND; i++) {
        let scriptMs = 0;
        drawCalls = 0;
        const ms = timed(() => (scriptMs = drawers[sample.name]()));
        if (round < 0) continue;
        sample.times.push(ms);
        sample.worstScriptMs = Math.max(sample.worstScriptMs, scriptMs);
        sample.drawCalls = Math.max(sample.drawCalls, drawCalls);
      }
    }
  }
  return Object.fromEntries(samples.map(({ name, times, ...rest }) => [name, { ms: median(times), ...rest }]));
}

Object.assign(window, { timeFrames });
