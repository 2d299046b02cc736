/** A fault in what the user gave us, as opposed to a bug. Lines count from 1. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    cause: string,
    readonly line?: number,
  ) {
    super(cause);
  }
}

/** Whatever goes wrong in reading is the input's fault. */
export function blamingInput<Value>(read: () => Value, cause: string): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(cause);
  }
}

/** Nothing, if the input has a fault. */
export function unlessFaulty<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** `FILE:LINE: cause`, on one line and safe to print. A fault of the whole file has no line. */
export function describeError(file: string, error: unknown): string {
  const line = error instanceof InputError && error.line !== undefined ? `:${error.line}` : '';
  return printable(`${file}${line}: ${error instanceof Error ? error.message : String(error)}`);
}

/** Spells out the characters that would steer a terminal or reorder a line, in escapes that JSON also reads. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const LONGEST_QUOTE = 40;

/** A user's word, as messages show it. */
export const quote = (text: string): string =>
  `"${printable(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
