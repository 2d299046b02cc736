import { describeError, InputError } from '../input-error';
import { parseLevel } from '../level-file';

/** The message for a level's text saved as a.yaml, or "accepted". Any other error is a bug, and goes on up. */
export function refusal(text: string): string {
  try {
    parseLevel(text);
  } catch (error) {
    if (error instanceof InputError) return describeError('a.yaml', error);
    throw error;
  }
  return 'accepted';
}
