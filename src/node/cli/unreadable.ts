import { getSystemErrorMap } from 'node:util';
import { InputError } from '../../core/formats/input-error';

export function unreadable(error: unknown): InputError {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return new InputError('this is a folder, not a file');
  return new InputError(getSystemErrorMap().get(errno)?.[1] ?? message);
}
