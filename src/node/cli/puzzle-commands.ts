import { type Command, InvalidArgumentError } from 'commander';
import { check } from './check';
import { importFile } from './import';
import { solve } from './solve';
import type { ExitStatus, Terminal } from './terminal';

const DEFAULT_SECONDS = 10;
const MOST_SECONDS = 1_000_000;

/** Adds `solve`, `check` and `import`. */
export function addPuzzleCommands(program: Command, terminal: Terminal, exit: (status: ExitStatus) => void): void {
  program
    .command('solve')
    .description('find the shortest win that costs no heart')
    .argument('<level>', 'a level file')
    .option('--fast', 'find any win, for a large level')
    .option('--allow-harm', 'let the win cost hearts')
    .option('--seconds <n>', 'how long to search', parseLimit, DEFAULT_SECONDS)
    .option('--json', 'print the answer as one JSON object')
    .action(async (path, options) => exit(await solve(path, options, terminal)));

  program
    .command('check')
    .description('prove that levels can be won with no heart lost, and review them')
    .argument('<paths...>', 'level files, or folders to search at any depth')
    .option('--seconds <n>', 'how long to spend proving each level', parseLimit, DEFAULT_SECONDS)
    .option('--review <n>', 'seconds for par, the bot and spare pieces in each level (default: 5 in all)', parseSeconds)
    .action(async (paths, options) => exit(await check(paths, options, terminal)));

  program
    .command('import')
    .description('make level files of a Sokoban collection or a Moving AI map')
    .argument('<file>', 'XSB or .sok text, or a .map file')
    .requiredOption('--out <dir>', 'the folder to write them in')
    .option('--force', 'replace different files that have their names')
    .action((path, options) => exit(importFile(path, options, terminal)));
}

function parseSeconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= MOST_SECONDS) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds up to a million, such as 30 or 0.5.');
}

function parseLimit(text: string): number {
  if (parseSeconds(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give more than 0 seconds.');
}
