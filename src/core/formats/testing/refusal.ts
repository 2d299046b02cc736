import { describeError, InputError } from '../input-error';
import { parseLevel } from '../level-file';

/** The InputError that a reader throws, if any. Any other error is a bug, and goes on up. */
function errorOf(read: () => unknown): InputError | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export const faultOf = (read: () => unknown): string => errorOf(read)?.message ?? 'no fault';

/** Makes what gives a reader's message for a text that is saved under this name, or "accepted". */
export const refusalBy =
  (read: (text: string) => unknown, file: string) =>
  (text: string): string => {
    const error = errorOf(() => read(text));
    return error ? describeError(file, error) : 'accepted';
  };

export const refusal = refusalBy(parseLevel, 'a.yaml');
