import { decode, encode } from '@msgpack/msgpack';
import * as v from 'valibot';
import { InputError } from '../input-error';

const SUM_BYTES = 4;
/** Bulk travels as bytes, so no true list is long; and the decoder allots whatever length a list claims. */
const LIMITS = { maxArrayLength: 1 << 16, maxMapLength: 1 << 16 };

/** FNV-1a. It changes whenever a single byte does. */
function checksum(bytes: Uint8Array): number {
  let sum = 0x811c9dc5 | 0;
  for (let i = 0; i < bytes.length; i++) sum = Math.imul(sum ^ bytes[i], 0x01000193);
  return sum;
}

export const pack = (value: unknown): Uint8Array => encode(value, { ignoreUndefined: true });

export function unpack<Value>(bytes: Uint8Array, schema: v.GenericSchema<unknown, Value>): Value {
  try {
    return v.parse(schema, decode(bytes, LIMITS), { abortEarly: true });
  } catch {
    throw new InputError('part of it has the wrong shape');
  }
}

/** Plain data as MessagePack, after a checksum. */
export function seal(value: unknown): Uint8Array {
  const body = pack(value);
  const sealed = new Uint8Array(SUM_BYTES + body.length);
  new DataView(sealed.buffer).setInt32(0, checksum(body));
  sealed.set(body, SUM_BYTES);
  return sealed;
}

export function unseal<Value>(sealed: unknown, schema: v.GenericSchema<unknown, Value>): Value {
  if (!(sealed instanceof Uint8Array) || sealed.length <= SUM_BYTES) throw new InputError('part of it is missing');
  const body = sealed.subarray(SUM_BYTES);
  if (new DataView(sealed.buffer, sealed.byteOffset).getInt32(0) !== checksum(body))
    throw new InputError('part of it fails its checksum');
  return unpack(body, schema);
}

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const BYTES = v.custom<Uint8Array>((value) => value instanceof Uint8Array);

/** MessagePack writes an Int32Array as its bytes, which are little-endian wherever the game runs. */
export const WORDS = v.pipe(
  BYTES,
  v.check(({ length }) => length % Int32Array.BYTES_PER_ELEMENT === 0),
  v.transform((bytes) => new Int32Array(new Uint8Array(bytes).buffer)),
);
