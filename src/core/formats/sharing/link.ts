import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { fingerprint } from '../bytes';
import { inflated } from '../inflate';
import { blamingInput, InputError } from '../input-error';
import { SHARED_KINDS, sharedKindOf } from './file-kind';

const VERSION = 1;
/** Characters from the `#` on. */
export const MAX_LINK = 8000;
export const MAX_LINK_BYTES = 1024 * 1024;
const SUM_DIGITS = 8;
/** Room for every character to be percent-encoded twice. */
const MOST_READ = 6 * MAX_LINK;

/** Pasted text may have another `#` before the link. */
const OUR_MARK = new RegExp(`#(${SHARED_KINDS.join('|')})[=%]`, 'i');

const ASK = 'ask for it again, or for the file';
const CUT_SHORT = `it has been cut short; ${ASK}`;
const DAMAGED = `it has been changed on the way; ${ASK}`;

/**
 * The fragment that carries the text of a level, campaign or replay file, or nothing if that would be too long:
 * `#KIND=VERSION.LENGTH.` and then LENGTH characters of deflated text in base64url, which end with a checksum in hex.
 * So a cut shows, whatever follows is ignored, and the link never ends in a mark that a chat would leave out of it.
 */
export function printFragment(text: string): string | undefined {
  const bytes = strToU8(text);
  if (bytes.length > MAX_LINK_BYTES) return undefined;
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const fragment = `#${sharedKindOf(text)}=${VERSION}.${data.length + SUM_DIGITS}.${data}${fingerprint(data)}`;
  return fragment.length > MAX_LINK ? undefined : fragment;
}

/** The text of the file in a link or its fragment, or nothing if the fragment is not one of ours. */
export function parseLink(link: string): string | undefined {
  const start = (OUR_MARK.exec(link)?.index ?? link.indexOf('#')) + 1;
  const fragment = start === 0 ? '' : mended(link.slice(start, start + MOST_READ));
  const [, kind, rest] = /^([a-z]*)(.*)/is.exec(fragment) as string[];
  const isOurs = (name: string): boolean => (rest ? name : name.slice(0, kind.length)) === kind.toLowerCase();
  if (kind === '' || /^[\w-]/.test(rest) || !SHARED_KINDS.some(isOurs)) return undefined;

  const [, version, length, body] = /^=(\d{1,9})\.(?:(\d{1,9})\.)?(.*)/s.exec(rest) ?? [];
  if (Number(version) > VERSION)
    throw new InputError(`it needs a newer Lockstep; this one reads links of version ${VERSION}`);
  if (!length) throw new InputError(/^[=\d.]*$/.test(rest) ? CUT_SHORT : DAMAGED);
  if (Number(length) > MAX_LINK)
    throw new InputError(`it is longer than the limit of ${MAX_LINK.toLocaleString('en')} characters`);
  const whole = body.replace(/[^\w-]/g, '').slice(0, Number(length));
  if (whole.length < Number(length)) throw new InputError(CUT_SHORT);
  const data = whole.slice(0, -SUM_DIGITS);
  if (fingerprint(data) !== whole.slice(-SUM_DIGITS)) throw new InputError(DAMAGED);
  return blamingInput(() => unpacked(data), DAMAGED);
}

/** Undoes percent-encoding, once or twice over, and drops the line breaks, escapes and unseen marks that apps put in. */
function mended(fragment: string): string {
  const decoded = fragment.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return decoded.replace(/[^!-~]|\\/g, '');
}

function unpacked(data: string): string {
  let room = MAX_LINK_BYTES;
  const bytes = inflated(strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true), (length) => {
    room -= length;
    if (room < 0) throw new InputError(`it unpacks to more than the limit of ${MAX_LINK_BYTES / 1024 / 1024} MB`);
  });
  return strFromU8(bytes);
}
