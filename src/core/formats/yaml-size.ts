import { InputError } from './input-error';
import { MAX_MARKS } from './limits';
import { lineAt } from './text';

/** Every value follows one of these, so their number bounds the parser's work. */
const MARK = /[,:[{]|[-?](?=\s)|\r\n?|\n/g;

export const TOO_MANY_MARKS = `the file has more than the limit of ${MAX_MARKS.toLocaleString('en')} lines and values`;

/** The parser cannot be stopped part of the way, so a huge list is refused before it starts. */
export function checkMarks(text: string): void {
  MARK.lastIndex = 0;
  for (let count = 0; text.length > MAX_MARKS && MARK.test(text); ) {
    if (++count > MAX_MARKS) throw new InputError(TOO_MANY_MARKS, lineAt(text, MARK.lastIndex - 1));
  }
}
