import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import LINKS from '../../../e2e/fixtures/links-version-1.json';
import { parseTemplates } from '../generator/templates';
import { Game } from '../play/game';
import { knowledgeFromSave } from '../play/saved-knowledge';
import { rehearsing } from '../play/shared-play';
import { finish } from '../solver/work';
import { parseCommands, printCommands } from './commands';
import { importLevels } from './imports/import';
import { parseLevel } from './level-file';
import { parseArchive } from './saves/archive';
import { readSave } from './saves/read-save';
import { parseCampaign, printCampaign, titleOf } from './sharing/campaign-file';
import { within } from './sharing/documents';
import { fileKindOf } from './sharing/file-kind';
import { parseLink } from './sharing/link';
import { parseReplay } from './sharing/replay-file';
import { linkOf } from './testing/bomb-link';
import { damaged, expectValueOrRefusal } from './testing/fuzz';
import { decodeText } from './text';

const read = (path) => readFileSync(path, 'utf8');
const textsIn = (folder) => readdirSync(folder).map((name) => read(`${folder}/${name}`));
const LEVELS = [...textsIn('assets/campaign'), ...textsIn('assets/bestiary')];

test('levels, which can then be played', () => {
  const play = (text) => {
    const { level, solution = [] } = parseLevel(text);
    finish(rehearsing(level, { moves: [...solution.slice(0, 12), ...parseCommands('. n ue as')] }));
  };
  expectValueOrRefusal(damaged(LEVELS), play, 400);
});

test('commands, which print back the same', () => {
  const roundTrip = (text) => expect(parseCommands(printCommands(parseCommands(text)))).toEqual(parseCommands(text));
  expectValueOrRefusal(damaged(['n e s w . un ae bs cw p', 'NNUE.']), roundTrip, 300);
});

test('campaigns, which print back with as many levels', () => {
  const open = (text) => {
    fileKindOf('a', text);
    const { name, levels } = parseCampaign(text);
    for (const level of levels) within(level, (yaml) => [titleOf(yaml), parseLevel(yaml)]);
    const texts = levels.map((level) => level.text);
    expect(parseCampaign(printCampaign(name, texts)).levels).toHaveLength(levels.length);
  };
  expectValueOrRefusal(damaged([parseLink(LINKS.campaign)]), open, 400);
});

test('replays', () => {
  const watch = (text) => {
    const { level, ...play } = parseReplay(text);
    finish(rehearsing(within(level, parseLevel).level, play));
  };
  expectValueOrRefusal(damaged([parseLink(LINKS.replay)]), watch, 400);
});

test('links, which never give another text', () => {
  const open = (link) => expect([undefined, ...Object.values(LINKS).map(parseLink)]).toContain(parseLink(link));
  expectValueOrRefusal(damaged(Object.values(LINKS)), open, 300);
});

test('links whose checksum covers damaged data', () => {
  const packed = deflateSync(strToU8(LEVELS[0]));
  const edits = fc.array(fc.tuple(fc.nat(packed.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const open = (changes) => parseLink(linkOf(changes.reduce((bytes, [at, byte]) => bytes.with(at, byte), packed)));
  expectValueOrRefusal(edits, open, 300);
});

test('bytes as text', () => {
  expectValueOrRefusal(fc.uint8Array(), decodeText, 100);
});

test('exports, and the saves in them', () => {
  const open = (text) => {
    for (const { records } of parseArchive(text).saves) {
      const { file, standing } = readSave(records);
      new Game(file.level, standing.past, knowledgeFromSave(file.level, standing.knowledge));
    }
  };
  expectValueOrRefusal(damaged([read('e2e/fixtures/save-format-1.json')]), open, 200);
});

test.each([
  ['Sokoban', 'Collection: Yard\n\n; 1\n ####\n##  ##\n#@$ .#\n######\nAuthor: A\nrRR\n\nTwo\n6#|#pb-.#|2(3#)\n2(R)\n'],
  ['Moving AI', 'type octile\nheight 3\nwidth 5\nmap\n@@T@@\n.GS.W\n@..O.\n'],
])('%s files, whose levels always load', (_, sample) => {
  const open = (text) => {
    for (const level of importLevels(text, 'a')) expect(() => parseLevel(level.text)).not.toThrow();
  };
  expectValueOrRefusal(damaged([sample]), open, 300);
});

test('room templates, which are always rectangles', () => {
  const open = (text) => {
    for (const { rows } of [...parseTemplates({ 'a.txt': text }).values()].flat())
      expect(new Set(rows.map((row) => row.length)).size).toBe(1);
  };
  const samples = textsIn('assets/rooms').map((text) => text.split('\n\n', 3).join('\n\n'));
  expectValueOrRefusal(damaged(samples), open, 200);
});
