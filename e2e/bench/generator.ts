import { type LevelFile, readLevel } from '../../src/core/formats/level-file';
import { generateFloor, MAX_SIZE } from '../../src/core/generator/floor';
import { requestOf } from '../../src/core/generator/testing/survey';
import { Game } from '../../src/core/play/game';
import { begin, step } from '../../src/core/sim/step';
import { median, printLimit, printRow, timed } from './figures';
import { megabytesInUse } from './memory';
import { TEMPLATES } from './templates';

const [FLOORS, WORLDS, REPLAYS] = [160, 3, 5];

/** The median time of a turn of the levels' solutions: in the simulation alone, and with the history and the view. */
function turnTimes(files: readonly LevelFile[]): { step: number; shown: number } {
  const [steps, shown]: number[][] = [[], []];
  for (const { level, solution = [] } of files.flatMap((file) => Array<LevelFile>(REPLAYS).fill(file))) {
    const [state, game] = [begin(level), new Game(level)];
    for (const command of solution) steps.push(timed(() => step(state, command)));
    for (const command of solution) {
      const now = 1000 * game.state.turn;
      shown.push(
        timed(() => {
          game.play(command, 0, now);
          game.view.advance(now + 999, 0);
        }),
      );
    }
    if (game.state.status !== 'won') throw new Error('a solution did not win');
  }
  return { step: median(steps), shown: median(shown) };
}

/** The benchmark's other levels are included. */
function megabytesInPlay({ level, solution = [] }: LevelFile): number {
  const game = new Game(level);
  for (const command of solution) game.play(command, 0, 0);
  const held = megabytesInUse();
  if (game.state.status !== 'won') throw new Error('a solution did not win');
  return held;
}

export function benchGenerator(): void {
  const floors: LevelFile[] = [];
  const times = Array.from({ length: FLOORS }, (_, i) =>
    timed(() => floors.push(readLevel(generateFloor(requestOf(i), TEMPLATES).file))),
  );
  printLimit(`A floor with its proof, median of ${FLOORS}`, median(times), 300, 'ms');
  printLimit('The slowest of those', Math.max(...times), 3000, 'ms');

  const worlds: LevelFile[] = [];
  const worldTimes = Array.from({ length: WORLDS }, (_, i) =>
    timed(() =>
      worlds.push(readLevel(generateFloor({ seed: `world ${i}`, depth: 1, size: MAX_SIZE }, TEMPLATES).file)),
    ),
  );
  printLimit(`The Underdeep with its proof, slowest of ${WORLDS}`, Math.max(...worldTimes), 5000, 'ms');

  const [floor, world] = [turnTimes(floors.slice(0, 16)), turnTimes(worlds)];
  printLimit('Heap and buffers at the end of a game there', megabytesInPlay(worlds[0]), 300, 'MB');
  for (const [key, name] of [
    ['step', '1,000 turns in the Underdeep'],
    ['shown', 'The same, with history and view'],
  ] as const) {
    printRow({ name, ms: 1000 * world[key], against: 'a floor', againstMs: 1000 * floor[key], atMost: 2 });
  }
}
