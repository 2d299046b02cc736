import { createCanvas, createDrawer, type FrameTrial } from './drawer';
import { median, timed } from './figures';
import { stockBaseline } from './stock-baseline';

export interface FrameFigures {
  ms: number;
  drawCalls: number;
  /** Creatures and parts: all that there are, and those that stay in view as the head turns. */
  bodies: number;
  inView: number;
}

const ROUNDS = 8;
const FRAMES_A_ROUND = 4;
const [HEIGHT, RATE] = [720, 30];

let drawCalls = 0;
for (const name of ['drawElements', 'drawElementsInstanced'] as const) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (this: WebGL2RenderingContext, ...args: unknown[]) {
    drawCalls++;
    Reflect.apply(draw, this, args);
  };
}

const sampleOf = (name: string, draw: () => unknown, bodies = 0, inView = 0) => ({
  name,
  draw,
  times: [] as number[],
  figures: { bodies, inView, drawCalls: 0 },
});

/** The trials take turns, so that a change in the machine's load falls on them all. */
async function timeFrames(trials: Record<string, FrameTrial>): Promise<Record<string, FrameFigures>> {
  const samples = [sampleOf('stock', await stockBaseline(createCanvas(HEIGHT)))];
  for (const [name, trial] of Object.entries(trials)) {
    const { game, draw, inView } = await createDrawer(trial, HEIGHT, RATE);
    const bodies = game.level.creatures.filter((_, creature) => game.state.bodies.isPresent(creature)).length;
    samples.push(sampleOf(name, draw, bodies, inView));
  }
  for (let round = -1; round < ROUNDS; round++) {
    for (const { draw, times, figures } of samples) {
      await new Promise(requestAnimationFrame);
      for (let i = 0; i < FRAMES_A_ROUND; i++) {
        drawCalls = 0;
        const ms = timed(draw);
        if (round >= 0) times.push(ms);
        figures.drawCalls = Math.max(figures.drawCalls, drawCalls);
      }
    }
  }
  return Object.fromEntries(samples.map(({ name, times, figures }) => [name, { ms: median(times), ...figures }]));
}

Object.assign(window, { timeFrames });
