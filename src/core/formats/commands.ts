import { type Command, VERBS, type Verb, WAIT } from '../sim/command';
import { COMPASS, DIRECTIONS } from '../sim/direction';
import { InputError, quote } from './input-error';

const PREFIXES: Record<Verb, string> = { step: '', use: 'u', sword: 'a', bomb: 'b', crossbow: 'c' };

const printCommand = (command: Command): string =>
  command.verb === 'wait' ? '.' : PREFIXES[command.verb] + COMPASS[command.direction][0];

const ALL: Command[] = [WAIT, ...VERBS.flatMap((verb) => DIRECTIONS.map((direction) => ({ verb, direction })))];
const BY_TEXT = new Map(ALL.map((command) => [printCommand(command), command]));
const TOKEN = new RegExp(`[${Object.values(PREFIXES).join('')}]?\\S`, 'giu');

/** Reads command text such as `n n ue .`, in any letter case, with or without white space. */
export function parseCommands(text: string): Command[] {
  return Array.from(text.matchAll(TOKEN), ([token], index) => {
    const command = BY_TEXT.get(token.toLowerCase());
    if (command) return command;
    throw new InputError(
      `command ${index + 1}, ${quote(token)}, is unknown; write n, e, s or w to step, . to wait, and un, ue, us or uw to use`,
    );
  });
}

export const printCommands = (commands: readonly Command[]): string => commands.map(printCommand).join(' ');
