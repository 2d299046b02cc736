import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { type LevelFile, readLevel } from '../../src/core/formats/level-file';
import { generateFloor, MAX_SIZE } from '../../src/core/generator/floor';
import { requestOf } from '../../src/core/generator/testing/survey';
import { Game } from '../../src/core/play/game';
import { begin, step } from '../../src/core/sim/step';
import { median, printRow, timed } from './figures';
import { TEMPLATES } from './templates';

const [FLOORS, WORLDS, REPLAYS] = [160, 3, 5];
const MEGABYTE = 1024 * 1024;

function printLimit(name: string, value: number, limit: number, unit: string): void {
  const goal = `(goal ${limit} ${unit}: ${value < limit ? 'met' : 'MISSED'})`;
  console.log(`${name.padEnd(58)}${value.toFixed(0).padStart(8)} ${unit}  ${goal}`);
}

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

/** All that the process holds once garbage is collected, the benchmark's other levels included. */
function bytesInPlay({ level, solution = [] }: LevelFile): number {
  const game = new Game(level);
  for (const command of solution) game.play(command, 0, 0);
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const { used_heap_size, external_memory } = getHeapStatistics();
  if (game.state.status !== 'won') throw new Error('a solution did not win');
  return used_heap_size + external_memory;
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
  printLimit('Heap and buffers at the end of a game there', bytesInPlay(worlds[0]) / MEGABYTE, 300, 'MB');
  for (const [key, name] of [
    ['step', '1,000 turns in the Underdeep'],
    ['shown', 'The same, with history and view'],
  ] as const) {
    printRow({ name, ms: 1000 * world[key], against: 'a floor', againstMs: 1000 * floor[key], atMost: 2 });
  }
}
