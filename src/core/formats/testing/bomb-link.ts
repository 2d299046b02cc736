import { deflateSync } from 'fflate';
import { fingerprint } from '../bytes';

/** A link that is sound but for what it carries. */
export function linkOf(packed: Uint8Array): string {
  const data = Buffer.from(packed).toString('base64url');
  return `#level=1.${data.length + 8}.${data}${fingerprint(data)}`;
}

export const bombLink = (bytes: number): string => linkOf(deflateSync(new Uint8Array(bytes).fill(35)));
