import { zipSync } from 'fflate';
import { CHOSEN_OPTIONS } from '../../src/browser/storage/options';
import { PROGRESS } from '../../src/browser/storage/progress';
import { recordIn } from '../../src/browser/storage/shelf';
import { parseCommands } from '../../src/core/formats/commands';
import { importLevels } from '../../src/core/formats/imports/import';
import { parseLevel } from '../../src/core/formats/level-file';
import { readPack } from '../../src/core/formats/packs/read-pack';
import { unzipPack } from '../../src/core/formats/packs/zip';
import { parseArchive, printArchive } from '../../src/core/formats/saves/archive';
import { readSave } from '../../src/core/formats/saves/read-save';
import { parseCampaign, printCampaign, titleOf } from '../../src/core/formats/sharing/campaign-file';
import { parseLink, printFragment } from '../../src/core/formats/sharing/link';
import { parseReplay, printReplay } from '../../src/core/formats/sharing/replay-file';
import { parseTemplates } from '../../src/core/generator/templates';
import { savedGame } from '../../src/core/play/testing/saving';
import { printRow } from './figures';
import { leastTime } from './processor-time';
import { floor, packFiles, sokoban, times } from './texts';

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
  ['Sokoban: 150 puzzles', 150, sokoban, (text) => importLevels(text, 'a')],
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

export function benchReaders(): void {
  for (const [name, usual, write, read] of READERS) {
    const [ms, againstMs] = [write(10 * usual), write(usual)].map((input) => leastTime(() => read(input)));
    printRow({ name: `${name}, ×10`, ms, against: 'the usual size', againstMs, atMost: NEAR_LINEAR });
  }
}
