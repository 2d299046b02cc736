import type { Command } from 'commander';
import { counted } from '../../core/content/counted';
import { printCommands } from '../../core/formats/commands';
import type { Level } from '../../core/sim/level';
import { whyNoWin } from '../../core/solver/proof';
import { loadLevel } from './files';
import { parseTimeLimit } from './option-values';
import { type Answer, DEFAULT_SECONDS, deadlineFor, prove, whyUnknown } from './proof';
import { EXIT, type Exit, type ExitStatus, type Terminal } from './terminal';

interface SolveOptions {
  fast?: boolean;
  allowHarm?: boolean;
  seconds: number;
  json?: boolean;
}

export function addSolveCommand(program: Command, terminal: Terminal, exit: Exit): void {
  program
    .command('solve')
    .description('find the shortest win that costs no heart')
    .argument('<level>', 'a level file')
    .option('--fast', 'find any win, for a large level')
    .option('--allow-harm', 'let the win cost hearts')
    .option('--seconds <n>', 'how long to search', parseTimeLimit, DEFAULT_SECONDS)
    .option('--json', 'print the answer as one JSON object')
    .action(async (path, options) => exit(await solve(path, options, terminal)));
}

async function solve(path: string, options: SolveOptions, terminal: Terminal): Promise<ExitStatus> {
  try {
    const deadline = deadlineFor(path, options.seconds, terminal);
    const { level } = await loadLevel(path);
    const answer = prove(level, { isFast: options.fast, mayBeHurt: options.allowHarm }, deadline);
    for (const line of options.json ? [asJson(answer)] : asText(answer, level, options)) terminal.say(line);
    return answer.status === 'solved' ? EXIT.fine : EXIT.failed;
  } catch (error) {
    return terminal.refuse(path, error);
  }
}

function asJson(answer: Answer): string {
  if (answer.status !== 'solved') {
    return JSON.stringify({ status: answer.status, moves: null, turns: null, optimal: false });
  }
  const { status, moves, optimal } = answer;
  return JSON.stringify({ status, moves: printCommands(moves), turns: moves.length, optimal });
}

function asText(answer: Answer, level: Level, { fast, allowHarm, seconds }: SolveOptions): string[] {
  switch (answer.status) {
    case 'solved': {
      const quality = answer.optimal ? 'the fewest' : 'perhaps not the fewest';
      return [`solved in ${counted(answer.moves.length, 'turn')}, ${quality}`, printCommands(answer.moves)];
    }
    case 'unsolvable':
      return [`unsolvable: ${whyNoWin(level, allowHarm)}`];
    case 'unknown':
      return [`unknown: ${whyUnknown(answer, seconds)}${fast ? '' : '; --fast may find a longer way'}`];
  }
}
