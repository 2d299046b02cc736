import Ajv from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { History } from '../../play/history';
import { playOf, rehearsing } from '../../play/shared-play';
import { CELLAR } from '../../play/testing/saving';
import { COMMANDS } from '../../sim/command';
import { finish } from '../../solver/work';
import { parseCommands } from '../commands';
import { parseLevel } from '../level-file';
import { CAMPAIGN_SCHEMA } from '../level-schema';
import { refusalBy } from '../testing/refusal';
import { MAX_CAMPAIGN_LEVELS, parseCampaign, printCampaign, titleOf } from './campaign-file';
import { within } from './documents';
import { fileKindOf } from './file-kind';
import { levelsIn } from './levels-in';
import { MAX_REPLAY_MOVES, parseReplay, printReplay } from './replay-file';

const FIRST = '# About the first.\nname: First # a remark\nmap: |\n  @.>\n\n# The end of it.\n';
const SECOND = "name: 'Second'\nmap: |\n  #####\n  #@.>#\n";
const CAMPAIGN = `campaign: Two\nintro: Both.\n---\n${FIRST}---\n${SECOND}`;

const refusal = refusalBy((text) => levelsIn(text).map((level) => within(level, parseLevel)), 'a');

test('a campaign keeps each level’s text, comments and all', () => {
  expect(printCampaign('Two', [FIRST, SECOND], 'Both.')).toBe(CAMPAIGN);
  expect(parseCampaign(CAMPAIGN)).toMatchObject({ name: 'Two', levels: [{ text: FIRST }, { text: SECOND }] });
});

test('another YAML library finds the same documents, and the schema takes them', () => {
  const isValid = new Ajv({ strictTypes: false }).compile(CAMPAIGN_SCHEMA);
  expect(parseAllDocuments(CAMPAIGN).map((document) => isValid(document.toJS()))).toEqual([true, true, true]);
  expect([{ campaign: 'A', map: '@' }, { name: 'A' }].map((data) => isValid(data))).toEqual([false, false]);
});

test.each([
  ['a marker above it', `---\n${SECOND}`],
  ['a directive and a comment above a marker', `%YAML 1.2\n# Kept.\n--- # Too.\n${SECOND}`],
  ['an end marker', `${SECOND}...\n# Kept.\n`],
  ['a byte-order mark and no last line break', `\ufeff${SECOND.trimEnd()}`],
  ['its keys on the marker’s line', '--- { name: Second, map: "@>" }'],
])('a level with %s goes into a campaign as one level', (_, level) => {
  const text = printCampaign('Three', [FIRST, level, FIRST]);
  const levels = levelsIn(text).map((each) => each.text);
  expect(levels.map((each) => parseLevel(each).level.setting.name)).toEqual(['First', 'Second', 'First']);
  expect(levels[1].includes('# Kept.')).toBe(level.includes('# Kept.'));
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte-order mark on each part', (text) => `\ufeff${text.replaceAll('---\n', '---\n\ufeff')}`],
  ['trailing spaces', (text) => text.replaceAll('\n', '  \n')],
  ['blank lines', (text) => `\n\n${text.replaceAll('---', '\n---\n')}\n\n`],
  ['capitals', (text) => text.replace(/^\w+:/gm, (key) => key.toUpperCase())],
  ['spare markers', (text) => `# Mine\n---\n${text.replaceAll('---\n', '...\n---\n---\n')}---\n`],
])('a campaign with %s reads the same', (_, save) => {
  const text = save(CAMPAIGN);
  expect(fileKindOf('saved.txt', text)).toBe('campaign');
  const { name, levels } = parseCampaign(text);
  expect([name, ...levels.map((level) => titleOf(level.text))]).toEqual(['Two', 'First', 'Second']);
  expect(levels.map((level) => parseLevel(level.text).level.tiles)).toEqual(
    [FIRST, SECOND].map((level) => parseLevel(level).level.tiles),
  );
  const faulty = text.replace('#@.>#', '#@.Z#');
  const line = faulty.split(/\r\n?|\n/).findIndex((each) => each.includes('Z')) + 1;
  expect(refusal(faulty)).toContain(`a:${line}: unknown glyph "Z"`);
});

test.each([
  ['1: the campaign has no levels', 'campaign: Bare\n'],
  ['3: a level is in the campaign’s heading', `campaign: A\n${SECOND}`],
  ['2: unknown key "into"', `campaign: A\ninto: b\n---\n${SECOND}`],
  ['2: format 2 needs a newer Lockstep', `campaign: A\nformat: 2\n---\n${SECOND}`],
  ['20003: the campaign has more than the limit', `campaign: A\n${'---\nmap: a\n'.repeat(MAX_CAMPAIGN_LEVELS + 1)}`],
  ['1: the replay has no level', 'replay: e\n'],
  ['1: command 2, "x", is unknown', `replay: e x\n---\n${SECOND}`],
  ['2: there are 1 facings for 2 commands', `replay: e e\nfacings: n\n---\n${SECOND}`],
  ['8: a second level begins here', `replay: e\n---\n${SECOND}---\n${SECOND}`],
  ['1: the replay is longer than the limit', `replay: ${'e'.repeat(MAX_REPLAY_MOVES + 1)}\n---\n${SECOND}`],
])('line %s', (message, text) => {
  expect(refusal(text)).toContain(`a:${message}`);
});

test('any play comes back from its file with the same states and facings', () => {
  const { level } = parseLevel(CELLAR);
  const acts = fc.array(fc.tuple(fc.constantFrom(...COMMANDS), fc.nat(3)), { maxLength: 150, size: 'max' });
  const property = fc.property(acts, (all) => {
    const played = new History(level);
    for (const [command, facing] of all) played.play(command, facing);
    const { level: carried, ...play } = parseReplay(printReplay(playOf(played), CELLAR));
    const { history, isFaithful } = finish(rehearsing(level, play));
    expect([carried.text, isFaithful, history.entries]).toEqual([CELLAR, true, played.entries]);
  });
  fc.assert(property, { seed: 1, numRuns: process.env.LOCKSTEP_LONG ? 2000 : 30 });
});

test('a replay knows when it no longer ends as it did, and stops at its cap on memory', () => {
  const { level } = parseLevel(SECOND);
  const play = playOf(finish(rehearsing(level, { moves: parseCommands('e e') })).history);
  expect(finish(rehearsing(parseLevel(SECOND.replace('@.>', '@#>')).level, play)).isFaithful).toBe(false);
  expect(() => finish(rehearsing(level, play, 8))).toThrow('more than the limit of 128 MB');
});

test.each([
  ['level', 'a.txt', SECOND],
  ['level', 'a.json', '{ "name": "a", "map": "@>" }'],
  ['level', 'A.YML', 'nonsense'],
  ['level', 'a.yaml', `${SECOND}intro: |\n  replay: this\n`],
  ['replay', 'a', `replay: e\n---\n${SECOND}`],
  ['saves', 'a.json', '{\n "format": 1, "stored": {} }'],
  ['foreign', 'a.map', 'type octile\nheight 1\nwidth 2\nmap\n..'],
  ['foreign', 'a.sok', 'Campaign: one\nMap: the first\n\n#####\n#@$.#\n#####'],
])('a %s in %s is known for one', (kind, name, text) => {
  expect(fileKindOf(name, text)).toBe(kind);
});
