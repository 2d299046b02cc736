import { Inflate } from 'fflate';

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** The checksum of both zip and PNG. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[i]) & 255];
  return ~crc >>> 0;
}

export const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, length);

/** Deflate grows a thousandfold at most, so no part is above 16 MB. */
const SIP_BYTES = 16 * 1024;

/** Inflates a little at a time, so that `take` can stop a bomb by throwing. */
export function inflateInSips(packed: Uint8Array, take: (part: Uint8Array) => void): void {
  const stream = new Inflate(take);
  for (let at = 0; at < packed.length; at += SIP_BYTES)
    stream.push(packed.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= packed.length);
}
