import { createDungeonScene } from '../../src/browser/scene/dungeon-scene';
import { InView } from '../../src/browser/scene/in-view';
import { QUALITIES, type Quality, USUAL_PICTURE } from '../../src/browser/scene/picture';
import { parseCommands } from '../../src/core/formats/commands';
import { readLevel } from '../../src/core/formats/level-file';
import { Game } from '../../src/core/play/game';
import { WAIT } from '../../src/core/sim/command';
import { timed } from './figures';

export interface FrameTrial {
  file: object;
  /** Played over and over, five commands a second. */
  moves?: string;
  /** How long the player stands before the first command. */
  idleMs?: number;
  /** Turns that pass before the first frame. */
  waits?: number;
  /** Medium, unless given. */
  quality?: Quality;
}

export interface Drawer {
  readonly game: Game;
  /** Creatures and parts that stay in view as the head turns. */
  readonly inView: number;
  /** Draws the next frame, waits for its pixels, and returns its time in script, turns aside. */
  draw(): number;
}

const COMMANDS_A_SECOND = 5;
const SWEEP = { degrees: 10, ms: 133 };
/** Half of the camera's width at 16:9, less the sweep of the head. */
const ALWAYS_SEEN = ((53 - SWEEP.degrees) * Math.PI) / 180;

export function createCanvas(height: number): HTMLCanvasElement {
  const width = (height * 16) / 9;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Hidden, so that compositing it does not compete with the trial that is being timed.
  canvas.style.cssText = `width: ${width}px; height: ${height}px; visibility: hidden`;
  return document.body.appendChild(canvas);
}

function countInView({ view }: Game): number {
  const inView = new InView(view.cells);
  inView.update(view.eye, { from: -ALWAYS_SEEN, to: ALWAYS_SEEN });
  return view.figures.filter((figure) => inView.reaches(figure, 0)).length;
}

/** Plays a trial on a clock that moves as if so many frames were drawn each second. */
export async function createDrawer(trial: FrameTrial, height: number, rate: number): Promise<Drawer> {
  const { file, moves = '', idleMs = 0, waits = 0, quality = QUALITIES.medium } = trial;
  const canvas = createCanvas(height);
  const scene = createDungeonScene(canvas, { ...USUAL_PICTURE, quality });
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
    const now = (++frame * 1000) / rate;
    const played = (frame * COMMANDS_A_SECOND) / rate;
    if (commands.length > 0 && now > idleMs && Number.isInteger(played))
      game.play(commands[(played - 1) % commands.length], 0, now);
    const gaze = { yaw: SWEEP.degrees * Math.sin(now / SWEEP.ms), pitch: 0 };
    const scriptMs = timed(() => scene.draw(gaze, game.view.advance(now, 0), now, 1));
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return scriptMs;
  };
  return { game, draw, inView: countInView(game) };
}
