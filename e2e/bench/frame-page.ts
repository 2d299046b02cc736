import { createDungeonScene } from '../../src/browser/scene/dungeon-scene';
import { InView } from '../../src/browser/scene/in-view';
import { parseCommands } from '../../src/core/formats/commands';
import { readLevel } from '../../src/core/formats/level-file';
import { Game } from '../../src/core/play/game';
import { WAIT } from '../../src/core/sim/command';
import { median, timed } from './figures';
import { stockBaseline } from './stock-baseline';

export interface FrameTrial {
  file: object;
  /** Played over and over, one command every few frames. */
  moves?: string;
  /** Turns that pass before the first frame. */
  waits?: number;
  isSmooth?: boolean;
  /** Whether to watch for walls that fall. */
  hasFalls?: boolean;
}

export interface FrameFigures {
  ms: number;
  /** The longest that a frame spent in script, before any pixel was waited for. */
  worstScriptMs: number;
  /** The median of those times, and the times of the frames in which a wall fell. */
  scriptMs: number;
  fallScriptMs: number[];
  drawCalls: number;
  /** Creatures and parts: all that there are, and those that stay in view as the head turns. */
  bodies: number;
  inView: number;
}

const ROUNDS = 8;
const FRAMES_A_ROUND = 4;
const FRAME_MS = 1000 / 30;
const SWEEP_DEGREES = 10;
/** Half of the camera's width at 16:9, less the sweep of the head. */
const ALWAYS_SEEN = ((53 - SWEEP_DEGREES) * Math.PI) / 180;

interface Drawer extends Pick<FrameFigures, 'bodies' | 'inView'> {
  /** Draws the next frame, waits for its pixels, and returns its time in script. */
  draw(): number;
  /** How many walls stand in the picture. */
  walls?(): number;
}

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

function countInView({ view }: Game): number {
  const inView = new InView(view.cells);
  inView.update(view.eye, { from: -ALWAYS_SEEN, to: ALWAYS_SEEN });
  return view.figures.filter((figure) => inView.reaches(figure, 0)).length;
}

async function gameFrames({ file, moves = '', waits = 0, isSmooth = false, hasFalls }: FrameTrial): Promise<Drawer> {
  const canvas = createCanvas();
  const scene = createDungeonScene(canvas, isSmooth);
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
  const game = new Game(readLevel(file).level);
  const commands = parseCommands(moves);
  for (let turn = -waits; turn < 0; turn++) {
    game.play(WAIT, 0, turn * 1000);
    game.view.advance(turn * 1000 + 500, 0);
  }
  game.view.advance(0, 0);
  await scene.show(game.view);
  let frame = 0;
  const draw = (): number => {
    const now = ++frame * FRAME_MS;
    const scriptMs = timed(() => {
      if (commands.length > 0 && frame % 6 === 0) game.play(commands[(frame / 6 - 1) % commands.length], 0, now);
      scene.draw({ yaw: SWEEP_DEGREES * Math.sin(frame / 4), pitch: 0 }, game.view.advance(now, 0), now, 1);
    });
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return scriptMs;
  };
  const bodies = game.level.creatures.filter((_, creature) => game.state.bodies.isPresent(creature)).length;
  const cells = Array.from({ length: game.level.grid.cellCount }, (_, cell) => cell);
  const walls = () => cells.filter((cell) => game.view.cells.isWall(cell)).length;
  return { draw, walls: hasFalls ? walls : undefined, bodies, inView: countInView(game) };
}

/** The trials take turns, so that a change in the machine's load falls on them all. */
async function timeFrames(trials: Record<string, FrameTrial>): Promise<Record<string, FrameFigures>> {
  const stock = await stockBaseline(createCanvas());
  const drawers: Record<string, Drawer> = { stock: { draw: () => timed(stock), bodies: 0, inView: 0 } };
  for (const [name, trial] of Object.entries(trials)) drawers[name] = await gameFrames(trial);
  const samples = Object.keys(drawers).map((name) => ({
    name,
    times: [] as number[],
    scripts: [] as number[],
    fallScriptMs: [] as number[],
    drawCalls: 0,
  }));
  for (let round = -1; round < ROUNDS; round++) {
    for (const sample of samples) {
      await new Promise(requestAnimationFrame);
      for (let i = 0; i < FRAMES_A_ROUND; i++) {
        let scriptMs = 0;
        drawCalls = 0;
        const walls = drawers[sample.name].walls?.();
        const ms = timed(() => (scriptMs = drawers[sample.name].draw()));
        if (round < 0) continue;
        sample.times.push(ms);
        sample.scripts.push(scriptMs);
        if (walls !== drawers[sample.name].walls?.()) sample.fallScriptMs.push(scriptMs);
        sample.drawCalls = Math.max(sample.drawCalls, drawCalls);
      }
    }
  }
  return Object.fromEntries(
    samples.map(({ name, times, scripts, ...rest }) => {
      const { bodies, inView } = drawers[name];
      return [
        name,
        { ms: median(times), scriptMs: median(scripts), worstScriptMs: Math.max(...scripts), bodies, inView, ...rest },
      ];
    }),
  );
}

Object.assign(window, { timeFrames });
