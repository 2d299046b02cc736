import { zipSync } from 'fflate';
import { importLevels } from '../../src/core/formats/imports/import';
import { InputError } from '../../src/core/formats/input-error';
import { parseLevel } from '../../src/core/formats/level-file';
import { MAX_FILE_BYTES, MAX_MARKS } from '../../src/core/formats/limits';
import { readPack } from '../../src/core/formats/packs/read-pack';
import { BOG, png } from '../../src/core/formats/packs/testing/packs';
import { unzipPack } from '../../src/core/formats/packs/zip';
import { parseCampaign } from '../../src/core/formats/sharing/campaign-file';
import { fileKindOf } from '../../src/core/formats/sharing/file-kind';
import { parseLink } from '../../src/core/formats/sharing/link';
import { bombLink } from '../../src/core/formats/testing/bomb-link';
import { printRow } from './figures';
import { leastTime, processorTime } from './processor-time';
import { floor, times } from './texts';

const ROOM = floor(8, 8);
const MOST = MAX_FILE_BYTES - 1000;
const filled = (unit: string): string => unit.repeat(MOST / unit.length);
const opened = (text: string) => (fileKindOf('a', text) === 'campaign' ? parseCampaign(text) : parseLevel(text));

/** Bad input, as large as its reader takes. */
const REFUSALS = [
  ['a list in brackets', () => `${ROOM}things: [${filled('1,')}]`, opened],
  ['a list of dashes', () => `${ROOM}things:\n${filled('- 1\n')}`, opened],
  ['a list of lists', () => `${ROOM}things: [${filled('[[]],')}]`, opened],
  ['a list just within the limits', () => `${ROOM}things: [${'1,'.repeat(MAX_MARKS - 100)}]`, opened],
  ['keys just within the limits', () => ROOM + times(MAX_MARKS / 2 - 100, (i) => `k${i}: 1\n`), opened],
  ['keys', () => ROOM + times(MOST / 12, (i) => `k${i}: 1\n`), opened],
  ['spaces', () => `${ROOM}a:${filled(' ')}b`, opened],
  ['blank lines', () => `${ROOM}${filled('\n')}a: b`, opened],
  ['commands just within the limits', () => `${ROOM}solution: ${filled('n')}x`, opened],
  ['levels of a campaign', () => `campaign: a\n${filled('---\nmap: a\n')}`, opened],
  ['empty documents', () => `campaign: a\n${filled('---\n')}#map:`, parseCampaign],
  ['Sokoban rows within the limits', () => filled('#'.repeat(40).padEnd(41, '\n')), (text) => importLevels(text, 'a')],
  [
    'a zip that unpacks to 300 MB',
    () => zipSync({ 'a.png': new Uint8Array(3e8) }, { level: 1 }),
    (zip) => readPack(unzipPack(zip)),
  ],
  [
    'a sheet that unpacks to 300 MB',
    () => ({ ...BOG, 'art/Peat.png': png(64, 64, { rows: Buffer.alloc(3e8) }) }),
    readPack,
  ],
  ['a link that unpacks to 5 MB', () => bombLink(5e6), parseLink],
];

function refuse(read: () => void): void {
  try {
    read();
  } catch (error) {
    if (error instanceof InputError) return;
    throw error;
  }
  throw new Error('Bad input was accepted');
}

export function benchRefusals(): void {
  const largest = `${floor(1024, 1024)}things:\n${times(50_000, (i) => `- { kind: crate, at: [${i % 250}, ${1 + Math.floor(i / 250)}] }\n`)}`;
  const against = { against: 'reading the largest level', againstMs: leastTime(() => parseLevel(largest)) };
  for (const [name, write, read] of REFUSALS) {
    const input = write();
    printRow({
      name: `refusing ${name}`,
      ms: processorTime(() => refuse(() => read(input))),
      ...against,
      atMost: name.includes('within') ? undefined : 1,
    });
  }
}
