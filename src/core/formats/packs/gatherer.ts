import type { PackFiles } from '../../content/terrain-pack';
import { InputError, quote } from '../input-error';
import { MAX_PACK_BYTES, MAX_PACK_ENTRIES, PACK_TOO_LARGE, TOO_MANY_ENTRIES } from './limits';

export const MANIFEST = /(^|\/)pack\.ya?ml$/i;

/** With `/` between its parts; nothing if it would leave the pack. macOS keeps accents apart from their letters. */
export function pathWithin(written: string): string | undefined {
  const parts = written.normalize().split(/[/\\]/);
  if (/^([/\\]|[a-z]:)/i.test(written) || parts.includes('..')) return undefined;
  return parts.filter((part) => part !== '' && part !== '.').join('/');
}

/** What an operating system or a tool leaves among the author's files. */
export const isLitter = (path: string): boolean => /(^|\/)(\.|__MACOSX(\/|$))/.test(path);

/** Collects a pack's files from a zip or a folder, within the limits. */
export class Gatherer {
  readonly files: Record<string, Uint8Array> = {};
  /** How many more bytes it will take. */
  room = MAX_PACK_BYTES;
  private entries = 0;

  /** Counts a file or a folder, and gives its path if it is a file that a pack could use. */
  admit(written: string): string | undefined {
    if (++this.entries > MAX_PACK_ENTRIES) throw new InputError(TOO_MANY_ENTRIES);
    const path = pathWithin(written);
    if (path === undefined) throw new InputError(`the path ${quote(written)} leaves the pack`);
    return !isLitter(path) && (MANIFEST.test(path) || /\.png$/i.test(path)) ? path : undefined;
  }

  /** Call before, or while, so many bytes are read. */
  spend(bytes: number): void {
    this.room -= bytes;
    if (this.room < 0) throw new InputError(`unpacked, ${PACK_TOO_LARGE}`);
  }
}

/** A file that the browser offers, by its path from the folder that was chosen. */
export async function gatherBlobs(blobs: Iterable<readonly [path: string, blob: Blob]>): Promise<PackFiles> {
  const gatherer = new Gatherer();
  for (const [written, blob] of blobs) {
    const path = gatherer.admit(written);
    if (!path) continue;
    gatherer.spend(blob.size);
    gatherer.files[path] = new Uint8Array(await blob.arrayBuffer());
  }
  return gatherer.files;
}
