import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { parseCommands } from '../../core/formats/commands';
import { quote } from '../../core/formats/input-error';
import { suggest } from '../../core/formats/suggest';
import { addGenerateCommand } from './generate';
import { addPackCommand } from './pack';
import { play } from './play';
import { addPuzzleCommands } from './puzzle-commands';
import { run } from './run';
import { HOST } from './server';
import { addSharingCommands } from './sharing-commands';
import { EXIT, type ExitStatus, type Streams, Terminal } from './terminal';
import { testLevels } from './test-levels';
import { wholeNumber } from './whole-number';

/** Saves belong to an origin, so the port never changes by itself. */
const DEFAULT_PORT = 4180;

export interface Surroundings {
  gameFolder: string;
  terminal: Streams;
  stop?: AbortSignal;
}

/** Runs the `lockstep` command and gives its exit status. */
export async function lockstep(args: readonly string[], surroundings: Surroundings): Promise<ExitStatus> {
  const { gameFolder, stop } = surroundings;
  const terminal = new Terminal(surroundings.terminal);
  let status: ExitStatus = EXIT.fine;
  const exit = (result: ExitStatus): void => {
    status = result;
  };

  const program = new Command('lockstep')
    .description('A first-person dungeon crawler in which everything moves when you do.')
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: surroundings.terminal.out,
      writeErr: (text) => {
        for (const line of text.trimEnd().split('\n')) terminal.warn(line);
      },
    });

  program
    .command('play', { isDefault: true })
    .description('serve the game on this machine (the default)')
    .argument('[level]', 'a level, campaign or replay file to open, and to reload whenever it is saved')
    .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber('port', 0, 65535), DEFAULT_PORT)
    .action(async (path, { port }) => exit(await play(path, { port, gameFolder, stop }, terminal)));

  program
    .command('run')
    .description('play commands without a display, and draw the map')
    .argument('<level>', 'a level file')
    .requiredOption('--moves <text>', 'commands: n e s w step, . waits, un ue us uw use')
    .option('--json', 'print the outcome as one JSON object')
    .action(async (path, { moves, json }) => {
      try {
        exit(await run(path, { moves: parseCommands(moves), json }, terminal));
      } catch (error) {
        exit(terminal.refuse('--moves', error));
      }
    });

  program
    .command('test')
    .description('run the tests in level files')
    .argument('<paths...>', 'level files, or folders to search at any depth')
    .action(async (paths) => exit(await testLevels(paths, terminal)));

  addGenerateCommand(program, terminal);
  addPuzzleCommands(program, terminal, exit);
  addPackCommand(program, terminal, exit);
  addSharingCommands(program, terminal, `http://${HOST}:${DEFAULT_PORT}/`, exit);

  try {
    refuseUnknownCommand(program, args[0] ?? '');
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.fine : EXIT.badInput;
  }
}

/** Since `play` is the default, a misspelt command would be taken for a level file. */
function refuseUnknownCommand(program: Command, word: string): void {
  const names = [...program.commands.map((command) => command.name()), 'help'];
  if (/^[a-z]+$/i.test(word) && !names.includes(word) && !existsSync(word)) {
    program.error(`error: unknown command ${quote(word)}${suggest(word, names)}`);
  }
}
