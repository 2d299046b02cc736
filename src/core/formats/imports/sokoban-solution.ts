import { begin, step, wasRefused } from '../../sim/step';
import { parseCommands, printCommands } from '../commands';
import { readLevel } from '../level-file';
import type { LevelData } from '../print-level';
import type { RunLengths } from './run-lengths';
import { isMoves, type Notes } from './sokoban-notes';
import type { Line } from './sokoban-sections';

const MOST_GAMES = 8;
const MOST_MOVES = 100_000;
const STEPS: Record<string, string> = { u: 'n', r: 'e', d: 's', l: 'w' };

/** The first run of moves among the notes that wins. The others are saved games, or are played in reverse. */
export function solutionOf(data: LevelData, { lines }: Notes, runs: RunLengths): string | undefined {
  const games: Line[][] = [];
  lines.forEach((line, i) => {
    const moves = { ...line, text: line.text.replace(/^solution[^:]*:/i, '') };
    if (!isMoves(moves)) return;
    if (i > 0 && isMoves(lines[i - 1]) && games.length > 0) games[games.length - 1].push(moves);
    else games.push([moves]);
  });
  if (games.length === 0) return undefined;
  const { level } = readLevel(data);
  for (const game of games.slice(0, MOST_GAMES)) {
    const packed = game.map(({ text }) => text.replace(/[\s*]/g, '')).join('');
    if (/[[\]{}]/.test(packed) || /\d$/.test(packed)) continue;
    const letters = runs.expand(packed, game[0].number).toLowerCase();
    if (letters.length > MOST_MOVES) continue;
    // Each turn looks at every plate.
    runs.spend(letters.length * (level.plates.length >> 6), game[0].number);
    const commands = parseCommands(letters.replace(/./g, (letter) => STEPS[letter]));
    const state = begin(level);
    const last = commands.findIndex((command) => wasRefused(step(state, command)) || state.status === 'won');
    if (state.status === 'won') return printCommands(commands.slice(0, last + 1));
  }
  return undefined;
}
