import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { concatenated, viewOf } from '../bytes';
import { inflated } from '../inflate';
import { blamingInput, InputError } from '../input-error';
import { SAVE_FORMAT, VERSION } from './records';

const MB = 1024 * 1024;
export const MAX_ARCHIVE_BYTES = 256 * MB;
export const ARCHIVE_TOO_LARGE = `the file is larger than the limit of ${MAX_ARCHIVE_BYTES / MB} MB`;
/** Of all its saves together. */
const MAX_UNPACKED_BYTES = 512 * MB;
const MAX_RECORDS = 2_000_000;
const MAX_SAVES = 1000;
const LENGTH_BYTES = 4;

/** A save just as it lies, readable or not. */
export interface StoredSave {
  readonly summary: unknown;
  readonly records: readonly Uint8Array[];
}

/** All that the game keeps, as one file holds it. */
export interface Archive {
  /** The text of options and progress, by their keys in the browser's storage. */
  readonly stored: Record<string, string>;
  /** Those that could not be stored, by name. */
  readonly unsaved: Record<string, unknown>;
  readonly saves: readonly StoredSave[];
}

const FILE = v.object({
  format: v.literal(SAVE_FORMAT),
  stored: v.record(v.string(), v.string()),
  unsaved: v.record(v.string(), v.unknown()),
  saves: v.optional(
    v.pipe(v.array(v.object({ summary: v.optional(v.unknown()), records: v.string() })), v.maxLength(MAX_SAVES)),
    [],
  ),
});

export function printArchive({ stored, unsaved, saves }: Archive): string {
  const printed = saves.map(({ summary, records }) => ({
    summary,
    records: btoa(strFromU8(deflateSync(joined(records), { level: 1 }), true)),
  }));
  return `${JSON.stringify({ format: SAVE_FORMAT, stored, unsaved, saves: printed }, null, 2)}\n`;
}

/** Checks the file and unpacks it. Each save in it is checked when it is opened. */
export function parseArchive(text: string, mostBytes = MAX_UNPACKED_BYTES): Archive {
  const json = blamingInput(() => JSON.parse(text), 'it is not a Lockstep export, or it has been cut short');
  if (v.is(VERSION, json) && json.format > SAVE_FORMAT)
    throw new InputError(`format ${json.format} needs a newer Lockstep; this one reads format ${SAVE_FORMAT}`);
  const file = blamingInput(() => v.parse(FILE, json, { abortEarly: true }), 'it is not a Lockstep export');
  const room = { bytes: mostBytes, records: MAX_RECORDS };
  const saves = file.saves.map(({ summary, records }, index) => ({
    summary,
    records: blamingInput(() => parted(unpacked(records, room), room), `save ${index + 1} in it is damaged`),
  }));
  return { stored: file.stored, unsaved: file.unsaved, saves };
}

/** Each record after its length. */
const joined = (records: readonly Uint8Array[]): Uint8Array =>
  concatenated(records.flatMap((record) => [new Uint8Array(Uint32Array.of(record.length).buffer), record]));

function parted(whole: Uint8Array, room: { records: number }): Uint8Array[] {
  const view = viewOf(whole);
  const records: Uint8Array[] = [];
  for (let at = 0; at < whole.length; ) {
    const end = at + LENGTH_BYTES + view.getUint32(at, true);
    if (end > whole.length) throw new RangeError('A record runs past the end');
    if (--room.records < 0) throw new InputError(`it has more than the limit of ${MAX_RECORDS} records`);
    records.push(whole.slice(at + LENGTH_BYTES, end));
    at = end;
  }
  return records;
}

const unpacked = (base64: string, room: { bytes: number }): Uint8Array =>
  inflated(strToU8(atob(base64), true), (bytes) => {
    room.bytes -= bytes;
    if (room.bytes < 0) throw new InputError(`it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MB} MB`);
  });
