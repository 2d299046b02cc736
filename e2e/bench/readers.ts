import { zipSync } from 'fflate';
import { CHOSEN_OPTIONS } from '../../src/browser/storage/options';
import { PROGRESS } from '../../src/browser/storage/progress';
import { recordIn } from '../../src/browser/storage/shelf';
import { parseCommands } from '../../src/core/formats/commands';
import { importLevels } from '../../src/core/formats/imports/import';
import { InputError } from '../../src/core/formats/input-error';
import { parseLevel } from '../../src/core/formats/level-file';
import { MAX_FILE_BYTES, MAX_MARKS } from '../../src/core/formats/limits';
import { readPack } from '../../src/core/formats/packs/read-pack';
import { BOG, png } from '../../src/core/formats/packs/testing/packs';
import { unzipPack } from '../../src/core/formats/packs/zip';
import { parseArchive, printArchive } from '../../src/core/formats/saves/archive';
import { readSave } from '../../src/core/formats/saves/read-save';
import { parseCampaign, printCampaign, titleOf } from '../../src/core/formats/sharing/campaign-file';
import { fileKindOf } from '../../src/core/formats/sharing/file-kind';
import { parseLink, printFragment } from '../../src/core/formats/sharing/link';
import { parseReplay, printReplay } from '../../src/core/formats/sharing/replay-file';
import { bombLink } from '../../src/core/formats/testing/bomb-link';
import { parseTemplates } from '../../src/core/generator/templates';
import { savedGame } from '../../src/core/play/testing/saving';
import { printRow } from './figures';
import { floor, packFiles, times } from './texts';

const [SAMPLES, LEAST_MS] = [7, 40];
/** Ten times the input may take this many times as long. */
const NEAR_LINEAR = 15;

const ROOM = floor(8, 8);
const cell = (index: number): string => `[${index % 250}, ${1 + Math.floor(index / 250)}]`;
const gates = (count: number): string =>
  `${floor(250, 25)}things:\n${times(count, (i) => `- { kind: trapdoor, id: t${2 * i}, at: ${cell(2 * i)} }\n- { kind: plate, opens: t${2 * i}, at: ${cell(2 * i + 1)} }\n`)}`;
const saved = (turns: number): Uint8Array[] => {
  const { play, records } = savedGame(ROOM);
  play('ew'.repeat(turns / 2));
  return records;
};
const stored = (name: string, value: object) => ({
  stored: { [`lockstep.${name}`]: JSON.stringify({ format: 1, ...value }) },
  unsaved: {},
  saves: [],
});
const entries = (count: number, value: unknown) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`key-${index}`, value]));
const readZip = (zip: Uint8Array) => readPack(unzipPack(zip));
const BOARD = '#######\n#@ $ .#\n#  *  #\n#######\n';

/** What is read, at its usual size; how to write so much of it; and its reader. */
const READERS = [
  ['level: a map of 64,000 cells', 64, (n) => floor(1000, n), parseLevel],
  ['level: 300 wired pairs of things', 300, gates, parseLevel],
  ['level: 100 tests', 100, (n) => `${ROOM}tests:\n${'- { moves: e, expect: { turn: 1 } }\n'.repeat(n)}`, parseLevel],
  ['commands: 1,000', 250, (n) => 'n ue . bw '.repeat(n), parseCommands],
  ['link: 50 kB of level', 50, (n) => printFragment(floor(1000, n)), parseLink],
  ['replay: 1,000 commands', 500, (n) => printReplay({ moves: parseCommands('ew'.repeat(n)) }, ROOM), parseReplay],
  [
    'campaign: 100 levels and their names',
    100,
    (n) => printCampaign('A', Array(n).fill(ROOM)),
    (text) => parseCampaign(text).levels.map((level) => titleOf(level.text)),
  ],
  ['Sokoban: 150 puzzles', 150, (n) => times(n, (i) => `; ${i}\n${BOARD}\n`), (text) => importLevels(text, 'a')],
  [
    'Moving AI: 100,000 cells',
    100,
    (n) => `type octile\nheight ${n}\nwidth 1000\nmap\n${`${'....T'.repeat(200)}\n`.repeat(n)}`,
    (text) => importLevels(text, 'a'),
  ],
  ['pack: a zip of 8 terrains, each with a sheet of 256', 8, (n) => zipSync(packFiles(n)), readZip],
  ['save: 500 turns', 500, saved, readSave],
  ['export: 500 turns', 500, (n) => printArchive({ ...stored('a', {}), saves: [{ records: saved(n) }] }), parseArchive],
  [
    'options: 30 bindings',
    30,
    (n) => stored('options', { bindings: entries(n, ['KeyW']) }),
    (file) => recordIn(file, CHOSEN_OPTIONS),
  ],
  ['progress: 200 levels', 200, (n) => stored('progress', { best: entries(n, 9) }), (file) => recordIn(file, PROGRESS)],
  ['rooms: 300 templates', 300, (n) => ({ a: times(n, (i) => `r${i}\n...\n.#.\n...\n\n`) }), parseTemplates],
];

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
  ['a zip that unpacks to 300 MB', () => zipSync({ 'a.png': new Uint8Array(3e8) }, { level: 1 }), readZip],
  [
    'a sheet that unpacks to 300 MB',
    () => ({ ...BOG, 'art/Peat.png': png(64, 64, { rows: Buffer.alloc(3e8) }) }),
    readPack,
  ],
  ['a link that unpacks to 5 MB', () => bombLink(5e6), parseLink],
];

/** Time on the processor, which other programs disturb less than they do the clock. */
function timed(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Quick work is repeated until it can be timed. The least time has the least of the compiler and the collector. */
function timeOf(work: () => void): number {
  let repeats = 1;
  const batch = (): void => {
    for (let i = 0; i < repeats; i++) work();
  };
  while (timed(batch) < LEAST_MS) repeats *= 2;
  return Math.min(...Array.from({ length: SAMPLES }, () => timed(batch))) / repeats;
}

function refuse(read: () => void): void {
  try {
    read();
  } catch (error) {
    if (error instanceof InputError) return;
    throw error;
  }
  throw new Error('Bad input was accepted');
}

export function benchReaders(): void {
  for (const [name, usual, write, read] of READERS) {
    const [ms, againstMs] = [write(10 * usual), write(usual)].map((input) => timeOf(() => read(input)));
    printRow({ name: `${name}, ×10`, ms, against: 'the usual size', againstMs, atMost: NEAR_LINEAR });
  }
  const largest = `${floor(1024, 1024)}things:\n${times(50_000, (i) => `- { kind: crate, at: ${cell(i)} }\n`)}`;
  const against = { against: 'reading the largest level', againstMs: timeOf(() => parseLevel(largest)) };
  for (const [name, write, read] of REFUSALS) {
    const input = write();
    printRow({
      name: `refusing ${name}`,
      ms: timed(() => refuse(() => read(input))),
      ...against,
      atMost: name.includes('within') ? undefined : 1,
    });
  }
}
