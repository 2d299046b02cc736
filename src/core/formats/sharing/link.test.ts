import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import LINKS from '../../../../e2e/fixtures/links-version-1.json';
import { rehearsing } from '../../play/shared-play';
import { finish } from '../../solver/work';
import { parseLevel } from '../level-file';
import { bombLink, linkOf } from '../testing/bomb-link';
import { parseCampaign, titleOf } from './campaign-file';
import { MAX_LINK, MAX_LINK_BYTES, parseLink, printFragment } from './link';
import { parseReplay } from './replay-file';

const RUNS = { seed: 1, numRuns: process.env.LOCKSTEP_LONG ? 20_000 : 200 };
const LINK = `https://example.org/games/lockstep/${LINKS.replay}`;

test('links of version 1 open', () => {
  expect(parseLink(LINKS.level)).toMatch(/^# A hall with a gate\.\nname: Café gate\n/);
  const { name, levels } = parseCampaign(parseLink(LINKS.campaign));
  expect([name, ...levels.map(({ text }) => titleOf(text))]).toEqual(['Two halls', 'Café gate', 'One step']);
  const { level, ...play } = parseReplay(parseLink(LINKS.replay));
  const { history, isFaithful } = finish(rehearsing(parseLevel(level.text).level, play));
  expect([history.state.status, history.state.turn, isFaithful]).toEqual(['won', 3, true]);
});

test('any text comes back whole, in a link that ends with a letter or a digit', () => {
  const property = fc.property(fc.string({ unit: 'grapheme', maxLength: 200 }), (text) => {
    const fragment = printFragment(`# ${text}`);
    expect(fragment).toMatch(/^#level=[\w.-]+[\da-f]$/);
    expect(parseLink(fragment)).toBe(`# ${text}`);
  });
  fc.assert(property, RUNS);
});

const afterHash = (change) => (link) => link.replace(/#(.*)/, (_, fragment) => `#${change(fragment)}`);
const encoded = (text) => text.replace(/[^a-z\d]/gi, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

test.each([
  ['punctuation after it', (link) => `${link}).`],
  ['a sentence around it', (link) => `I beat level #3! <${link}> and you?`],
  ['a tracker after it', (link) => `${link}?utm_source=chat&id=7`],
  ['percent-encoding', afterHash(encoded)],
  ['percent-encoding twice', afterHash((text) => encodeURIComponent(encoded(text)))],
  ['line breaks', afterHash((text) => text.replace(/.{60}/g, '$&\r\n> '))],
  ['encoded line breaks', afterHash((text) => text.replace(/.{60}/g, '$&%0D%0A%20'))],
  ['Markdown escapes', afterHash((text) => text.replace(/[_.-]/g, '\\$&'))],
  ['zero-width spaces', afterHash((text) => text.replace(/.{9}/g, `$&${encodeURIComponent('\u200b')}`))],
])('a link with %s opens the same', (_, mangle) => {
  expect(parseLink(mangle(LINK))).toBe(parseLink(LINK));
});

test('a link that is cut anywhere says so', () => {
  for (let length = 2; length < LINKS.replay.length; length++)
    expect(() => parseLink(LINKS.replay.slice(0, length))).toThrow('cut short');
});

test('a link with any character of its data changed says so', () => {
  for (let at = LINK.lastIndexOf('.') + 1; at < LINK.length; at++) {
    const changed = LINK.slice(0, at) + (LINK[at] === 'a' ? 'b' : 'a') + LINK.slice(at + 1);
    expect(() => parseLink(changed)).toThrow('changed on the way');
  }
  expect(() => parseLink(LINK.toLowerCase())).toThrow('changed on the way');
  expect(() => parseLink(linkOf(strToU8('not deflated')))).toThrow('changed on the way');
});

test.each(['', '#', '#top', '#levels', '#level-editor', 'level=1.9.abc'])('%j is not ours', (fragment) => {
  expect(parseLink(fragment)).toBeUndefined();
});

test('a newer link asks for a newer game', () => {
  expect(() => parseLink('#level=2.whatever')).toThrow('needs a newer Lockstep');
});

test('the limits hold both ways', () => {
  const noise = fc.sample(fc.nat(), { seed: 1, numRuns: MAX_LINK, unbiased: true }).join();
  expect(printFragment(noise)).toBeUndefined();
  expect(() => parseLink(`#level=1.${MAX_LINK + 1}.${'a'.repeat(MAX_LINK + 1)}`)).toThrow('limit of 8,000 characters');
  expect(parseLink(printFragment('#'.repeat(MAX_LINK_BYTES)))).toHaveLength(MAX_LINK_BYTES);
  expect(printFragment('#'.repeat(MAX_LINK_BYTES + 1))).toBeUndefined();
  for (const bytes of [MAX_LINK_BYTES + 1, 5e6]) expect(() => parseLink(bombLink(bytes))).toThrow('limit of 1 MB');
});
