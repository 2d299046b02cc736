import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { SharedKind } from '../../../core/formats/sharing/file-kind';

export interface TextFile {
  readonly name: string;
  readonly text: string;
  /** `foreign` is for `importLevels`. */
  readonly kind: SharedKind | 'foreign';
}

/** An InputError that it throws is shown, with the file's name. */
type FileTaker = (file: TextFile) => void | Promise<void>;

/** While there is one, it gets the levels that are dropped or opened, and the game does not. */
export const fileTaker = signal<FileTaker | undefined>(undefined);

export function useFileTaker(take: FileTaker): void {
  useLayoutEffect(() => {
    fileTaker.value = take;
    return () => {
      fileTaker.value = undefined;
    };
  }, [take]);
}
