import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { checksum, concatenated, viewOf } from '../bytes';
import { blamingInput, InputError } from '../input-error';

/** A record is a checksum of the rest, the length of some JSON, the JSON, and the words that it stands in for. */
const [SUM_AT, LENGTH_AT, JSON_AT] = [0, 4, 8];
const WORD_COUNT = '$words';
const BYTE_COUNT = '$bytes';

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const WORDS = v.custom<Int32Array>((value) => value instanceof Int32Array);

/** Plain data as a record. A typed array goes as its bytes, which are little-endian wherever the game runs. */
export function seal(data: object): Uint8Array {
  const bulk: Uint8Array[] = [];
  const json = strToU8(
    JSON.stringify(data, function (key) {
      // As it was before `toJSON`, which a Node buffer has.
      const value = this[key];
      if (!(value instanceof Int32Array || value instanceof Uint8Array)) return value;
      bulk.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      return { [value instanceof Int32Array ? WORD_COUNT : BYTE_COUNT]: value.length };
    }),
  );
  const record = concatenated([new Uint8Array(JSON_AT), json, ...bulk]);
  const view = viewOf(record);
  view.setUint32(LENGTH_AT, json.length, true);
  view.setInt32(SUM_AT, checksum(record.subarray(LENGTH_AT)), true);
  return record;
}

export function unseal<Value>(record: unknown, schema: v.GenericSchema<unknown, Value>): Value {
  if (!(record instanceof Uint8Array) || record.length < JSON_AT) throw new InputError('part of it is missing');
  const view = viewOf(record);
  if (view.getInt32(SUM_AT, true) !== checksum(record.subarray(LENGTH_AT)))
    throw new InputError('part of it fails its checksum');
  let at = JSON_AT + view.getUint32(LENGTH_AT, true);
  const json = strFromU8(record.subarray(JSON_AT, at));
  const take = (count: unknown, width: number): Uint8Array => {
    const start = at;
    at += v.parse(COUNT, count) * width;
    if (at > record.length) throw new RangeError('The words run past the end');
    return new Uint8Array(record.subarray(start, at));
  };
  const revive = (_: string, value: { [WORD_COUNT]?: unknown; [BYTE_COUNT]?: unknown } | null): unknown => {
    if (value?.[BYTE_COUNT] !== undefined) return take(value[BYTE_COUNT], 1);
    if (value?.[WORD_COUNT] === undefined) return value;
    return new Int32Array(take(value[WORD_COUNT], Int32Array.BYTES_PER_ELEMENT).buffer);
  };
  return blamingInput(() => v.parse(schema, JSON.parse(json, revive), { abortEarly: true }), 'part of it is misshapen');
}
