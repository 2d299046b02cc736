import { InputError } from './input-error';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits';

const NOT_UTF8 = 'the file is not UTF-8 text; save it as UTF-8';

/** What every reader of text asks first. UTF-16, read as UTF-8, is full of zeros. */
export function checkText(text: string): void {
  if (text.length > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE, 1);
  if (text.includes('\0')) throw new InputError(NOT_UTF8, 1);
}

/** Counts from 1. */
export function lineAt(text: string, offset: number): number {
  const breaks = /\r\n?|\n/g;
  let line = 1;
  while (breaks.test(text) && breaks.lastIndex <= offset) line++;
  return line;
}

/** A file's bytes as text. Another encoding would change its names and legend letters without a word. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE, 1);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder().decode(bytes);
    throw new InputError(NOT_UTF8, lineAt(text, text.indexOf('\ufffd')));
  }
}
