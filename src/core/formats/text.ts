import { InputError } from './input-error';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits';

/** What every reader of text asks first. UTF-16, read as UTF-8, is full of zeros. */
export function checkText(text: string): void {
  if (text.length > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE, 1);
  if (text.includes('\0')) throw new InputError('the file is not UTF-8 text; save it as UTF-8', 1);
}
