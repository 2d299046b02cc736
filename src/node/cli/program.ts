import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { quote } from '../../core/formats/input-error';
import { suggest } from '../../core/formats/suggest';
import { addBundleCommand } from './bundle';
import { addCheckCommand } from './check';
import { addGenerateCommand } from './generate';
import { addImportCommand } from './import';
import { addLinkCommand } from './link';
import { addPackCommand } from './pack';
import { addPlayCommand, type Site } from './play';
import { addRunCommand } from './run';
import { addSolveCommand } from './solve';
import { EXIT, type Exit, type ExitStatus, type Streams, Terminal } from './terminal';
import { addTestCommand } from './test-levels';
import { addUnpackCommand } from './unpack';

interface Surroundings extends Site {
  terminal: Streams;
}

/** Runs the `lockstep` command and gives its exit status. */
export async function lockstep(args: readonly string[], surroundings: Surroundings): Promise<ExitStatus> {
  const { terminal: streams, ...site } = surroundings;
  const terminal = new Terminal(streams);
  let status: ExitStatus = EXIT.fine;
  const exit: Exit = (result) => {
    status = result;
  };

  const program = new Command('lockstep')
    .description('A first-person dungeon crawler in which everything moves when you do.')
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: streams.out,
      writeErr: (text) => {
        for (const line of text.trimEnd().split('\n')) terminal.warn(line);
      },
    });

  addPlayCommand(program, terminal, exit, site);
  addRunCommand(program, terminal, exit);
  addTestCommand(program, terminal, exit);
  addSolveCommand(program, terminal, exit);
  addCheckCommand(program, terminal, exit);
  addGenerateCommand(program, terminal);
  addImportCommand(program, terminal, exit);
  addBundleCommand(program, terminal, exit);
  addLinkCommand(program, terminal, exit);
  addUnpackCommand(program, terminal, exit);
  addPackCommand(program, terminal, exit);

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
