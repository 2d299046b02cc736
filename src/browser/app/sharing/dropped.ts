import { importLevels } from '../../../core/formats/imports/import';
import { NothingToImport } from '../../../core/formats/imports/imported';
import { InputError } from '../../../core/formats/input-error';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../../core/formats/limits';
import { MANIFEST } from '../../../core/formats/packs/gatherer';
import { printCampaign } from '../../../core/formats/sharing/campaign-file';
import { fileKindOf } from '../../../core/formats/sharing/file-kind';
import { decodeText } from '../../../core/formats/text';
import type { TextFile } from '../../ui/share/file-taker';
import type { Dropping } from '../../ui/share/seams';

/** Enough to tell a zip or an export, which have limits of their own. */
const HEAD_BYTES = 4096;
const NOT_OURS =
  'it is none of the files that Lockstep opens: levels, campaigns, replays, packs, exported saves, Sokoban collections and Moving AI maps';

export type Dropped = TextFile | { readonly kind: 'saves' | 'pack'; readonly file: File };

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
const byPath = new Intl.Collator('en', { numeric: true }).compare;

/** The files of each pack, which are all those in or under the folder of a manifest; and the others, in order. */
export function sorted(all: readonly Dropping[]): { packs: Dropping[][]; others: File[] } {
  const folders = all.filter(([, { name }]) => MANIFEST.test(name)).map(([path]) => folderOf(path));
  const isLevel = ([, { name }]: Dropping): boolean => /\.ya?ml$/i.test(name) && !MANIFEST.test(name);
  const packs = folders.map((folder) => all.filter((each) => each[0].startsWith(folder) && !isLevel(each)));
  const inPacks = new Set(packs.flat());
  // A folder may hold anything, so only its levels and zips are wanted.
  const others = all.filter(
    (each) => !inPacks.has(each) && (!each[0].includes('/') || /\.(ya?ml|zip)$/i.test(each[0])),
  );
  return { packs, others: others.sort(([a], [b]) => byPath(a, b)).map(([, file]) => file) };
}

/** Its content says what a file is. */
export async function readDropped(file: File): Promise<Dropped> {
  const head = new TextDecoder().decode(await bytesOf(file.slice(0, HEAD_BYTES)));
  if (head.startsWith('PK\x03\x04')) return { kind: 'pack', file };
  if (head.includes('\0') && !/\.(ya?ml|txt|sok|xsb|map|json)$/i.test(file.name)) throw new InputError(NOT_OURS);
  if (fileKindOf(file.name, head) === 'saves') return { kind: 'saves', file };
  if (file.size > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
  const text = decodeText(await bytesOf(file));
  const kind = fileKindOf(file.name, text);
  return kind === 'saves' ? { kind, file } : { kind, name: file.name, text };
}

const bytesOf = (blob: Blob): Promise<Uint8Array> =>
  blob.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => {
      throw new InputError('the browser could not read it');
    },
  );

/** Another game's file as one of ours. A Sokoban collection becomes a campaign. */
export function importedText({ name, text }: TextFile): string {
  try {
    const source = name.replace(/\.[^.]*$/, '');
    const levels = importLevels(text, source).map((level) => level.text);
    return levels.length === 1 ? levels[0] : printCampaign(source, levels);
  } catch (error) {
    throw error instanceof NothingToImport ? new InputError(NOT_OURS) : error;
  }
}
