import { COMMANDS, type Command, type Verb } from '../sim/command';
import { COMPASS_LETTERS } from '../sim/direction';
import { InputError, quote } from './input-error';

const PREFIXES: Record<Verb, string> = { step: '', use: 'u', sword: 'a', bomb: 'b', crossbow: 'c' };
const UNAIMED = { wait: '.', drink: 'p' };

const printCommand = (command: Command): string =>
  'direction' in command ? PREFIXES[command.verb] + COMPASS_LETTERS[command.direction] : UNAIMED[command.verb];

const BY_TEXT = new Map(COMMANDS.map((command) => [printCommand(command), command]));
const TOKEN = new RegExp(`[${Object.values(PREFIXES).join('')}]?\\S`, 'giu');

/** What `parseCommands` takes, in lower case. */
export const COMMANDS_PATTERN = `^(\\s|${[...BY_TEXT.keys()].join('|').replace('.', '\\.')})*$`;

/** Reads command text such as `n n ue .`, in any letter case, with or without white space. */
export function parseCommands(text: string): Command[] {
  return Array.from(text.matchAll(TOKEN), ([token], index) => {
    const command = BY_TEXT.get(token.toLowerCase());
    if (command) return command;
    throw new InputError(
      `command ${index + 1}, ${quote(token)}, is unknown; write n, e, s or w to step, . to wait, p to drink, and u, a, b or c before a direction to use, swing, bomb or shoot`,
    );
  });
}

export const printCommands = (commands: readonly Command[]): string => commands.map(printCommand).join(' ');
