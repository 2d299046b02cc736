import { Inflate } from 'fflate';
import { concatenated } from './bytes';

/** Deflate grows a thousandfold at most, so a bomb is caught within 4 MB of its limit. */
const SIP_BYTES = 4 * 1024;

/** Unpacks a little at a time, so that `take` can throw to stop. */
export function inflateInSips(packed: Uint8Array, take: (part: Uint8Array) => void): void {
  const stream = new Inflate(take);
  for (let at = 0; at < packed.length; at += SIP_BYTES)
    stream.push(packed.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= packed.length);
}

/** `spend` is told the length of each part, and throws to stop. */
export function inflated(packed: Uint8Array, spend: (bytes: number) => void): Uint8Array {
  const parts: Uint8Array[] = [];
  inflateInSips(packed, (part) => {
    spend(part.length);
    parts.push(part);
  });
  return concatenated(parts);
}
