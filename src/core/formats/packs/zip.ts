import { strFromU8, zipSync } from 'fflate';
import type { PackFiles } from '../../content/terrain-pack';
import { crc32, viewOf } from '../bytes';
import { inflated } from '../inflate';
import { blamingInput, InputError, quote } from '../input-error';
import { Gatherer } from './gatherer';
import { MAX_PACK_BYTES, PACK_TOO_LARGE } from './limits';

// fflate's own unzip believes the sizes that a zip declares, and checks no sum. Offsets are those of PKWARE's APPNOTE.

const SIGNATURES = { entry: 0x02014b50, end: 0x06054b50, locator: 0x07064b50 };
const LENGTHS = { local: 30, entry: 46, end: 22, locator: 20, comment: 0xffff };
const [STORED, DEFLATED] = [0, 8];
/** In place of a number that is in a Zip64 record. */
const ELSEWHERE = 0xffffffff;
const UNIX_TYPE = { mask: 0o170000, link: 0o120000 };

interface Entry {
  readonly name: string;
  readonly isLocked: boolean;
  readonly isLink: boolean;
  readonly method: number;
  readonly crc: number;
  readonly packedSize: number;
  readonly offset: number;
}

/** Sheets are packed already. */
export const zipPack = (files: PackFiles): Uint8Array => zipSync({ ...files }, { level: 0 });

/** The files in a zip that a pack could use. */
export function unzipPack(zip: Uint8Array): PackFiles {
  if (zip.length > MAX_PACK_BYTES) throw new InputError(PACK_TOO_LARGE);
  const gatherer = new Gatherer();
  let packedBytes = 0;
  blamingInput(() => {
    for (const entry of entriesOf(zip)) {
      const path = gatherer.admit(entry.name);
      if (!path) continue;
      // Entries that overlap would have the same bytes read again and again.
      packedBytes += entry.packedSize;
      if (packedBytes > zip.length) throw new RangeError('Entries overlap');
      gatherer.files[path] = unpack(zip, entry, gatherer);
    }
  }, 'the zip is damaged');
  return gatherer.files;
}

function* entriesOf(zip: Uint8Array): Generator<Entry> {
  const view = viewOf(zip);
  const short = (at: number): number => view.getUint16(at, true);
  const word = (at: number): number => view.getUint32(at, true);
  const long = (at: number): number => Number(view.getBigUint64(at, true));
  let end = zip.length - LENGTHS.end;
  const earliest = Math.max(0, end - LENGTHS.comment);
  while (end >= earliest && word(end) !== SIGNATURES.end) end--;
  if (end < earliest) throw new InputError('it is not a zip, or it has been cut short');
  const locator = end - LENGTHS.locator;
  let at = locator >= 0 && word(locator) === SIGNATURES.locator ? long(long(locator + 8) + 48) : word(end + 16);

  while (word(at) === SIGNATURES.entry) {
    const extras = at + LENGTHS.entry + short(at + 28);
    const comment = extras + short(at + 30);
    let zip64 = extras;
    while (zip64 < comment && short(zip64) !== 1) zip64 += 4 + short(zip64 + 2);
    let wide = 0;
    const [, packedSize, offset] = [24, 20, 42].map((field) =>
      word(at + field) === ELSEWHERE ? long(zip64 + 4 + 8 * wide++) : word(at + field),
    );
    yield {
      name: strFromU8(zip.subarray(at + LENGTHS.entry, extras)),
      isLocked: (short(at + 8) & 1) === 1,
      isLink: (short(at + 40) & UNIX_TYPE.mask) === UNIX_TYPE.link,
      method: short(at + 10),
      crc: word(at + 16),
      packedSize,
      offset,
    };
    at = comment + short(at + 32);
  }
}

function unpack(zip: Uint8Array, entry: Entry, gatherer: Gatherer): Uint8Array {
  const { name, method, offset } = entry;
  if (entry.isLocked) throw new InputError(`${quote(name)} has a password; zip the pack without one`);
  if (entry.isLink) throw new InputError(`${quote(name)} is a link; a pack must hold the file itself`);
  if (method !== STORED && method !== DEFLATED)
    throw new InputError(`${quote(name)} is compressed in an unusual way; zip the pack with Deflate`);
  const view = viewOf(zip);
  const start = offset + LENGTHS.local + view.getUint16(offset + 26, true) + view.getUint16(offset + 28, true);
  const packed = zip.subarray(start, start + entry.packedSize);
  if (method === STORED) gatherer.spend(packed.length);
  const bytes = method === STORED ? new Uint8Array(packed) : inflated(packed, (count) => gatherer.spend(count));
  if (crc32(bytes) !== entry.crc) throw new InputError(`the zip is damaged at ${quote(name)}`);
  return bytes;
}
