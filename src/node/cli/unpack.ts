import type { Command } from 'commander';
import { InputError } from '../../core/formats/input-error';
import { parseLink } from '../../core/formats/sharing/link';
import { EXIT, type Exit, type ExitStatus, type Terminal } from './terminal';

export function addUnpackCommand(program: Command, terminal: Terminal, exit: Exit): void {
  program
    .command('unpack')
    .description('print the file that a link carries')
    .argument('<link>', 'the link, in quotes')
    .action((text) => exit(unpack(text, terminal)));
}

function unpack(link: string, terminal: Terminal): ExitStatus {
  try {
    const text = parseLink(link);
    if (text === undefined) throw new InputError('it has no #level, #campaign or #replay; put it in quotes');
    terminal.sayFile(text);
    return EXIT.fine;
  } catch (error) {
    return terminal.refuse('the link', error);
  }
}
