import { YAMLException } from 'js-yaml';
import { InputError } from './input-error';
import { slipIn } from './yaml-slips';

/**
 * Respaces two forms that people write and other YAML readers take, but js-yaml refuses: a closing bracket in the
 * column of its key, and a tab between values. No line moves.
 */
export const respace = (text: string): string =>
  text.replace(/^ *(?=[\]}][\]}, \t]*(#.*)?$)/gm, '$& ').replace(/([:,[{]) *\t[ \t]*/g, '$1 ');

/** What a level maker has most likely done, by the parser's word for it. */
const HINTS: [reason: string, hint: string][] = [
  ['deficient indentation', 'is a bracket or a quote above left open?'],
  ['end of the stream', 'this line or one above is not "key: value", with a plain space after the colon'],
  ['missed comma', 'is a comma or a bracket missing?'],
  ['bad indentation', 'line it up with the line above, and put text that holds ": " or starts with "@" in quotes'],
];
const LONGEST_REASON = 200;

/** Runs a stage of the parser, and turns its faults into ours. */
export function explained<Result>(text: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const hint = HINTS.find(([reason]) => error.reason.startsWith(reason))?.[1];
    const cause = `not valid YAML: ${error.reason.slice(0, LONGEST_REASON)}${hint ? `; ${hint}` : ''}`;
    const line = (error.mark?.line ?? 0) + 1;
    throw slipIn(text, line) ?? new InputError(cause, line);
  }
}
