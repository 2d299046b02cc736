import { symlinkSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readPack } from '../../core/formats/packs/read-pack';
import { BOG, MANIFEST } from '../../core/formats/packs/testing/packs';
import { unzipPack } from '../../core/formats/packs/zip';
import { sandbox } from './testing/sandbox';

const LEVEL = `packs: bog
map: "@p>#L"
legend: { p: { terrain: bog/peat }, L: { kind: bog/leech } }
tests: [{ moves: e e, expect: { status: won } }]
`;
const FOLDER = Object.fromEntries(Object.entries(BOG).map(([path, file]) => [`bog/${path}`, file]));

test.each([
  ['folder', FOLDER],
  ['zip', { 'bog.zip': zipSync(FOLDER) }],
])('every command finds a %s beside the level', async (_, files) => {
  const { command } = sandbox({ 'a.yaml': LEVEL, ...files });
  expect((await command('run', '$/a.yaml', '--moves', '.')).out).toContain('@p>#');
  expect((await command('run', '$/a.yaml', '--moves', '.')).out).toMatch(/p is bog\/peat\n. bog\/leech at \[4, 0\]/);
  expect(await command('test', '$/')).toEqual({ status: 0, out: '1 passed, 0 failed\n', err: '' });
  expect((await command('solve', '$/a.yaml')).out).toContain('e e');
  expect(await command('check', '$/')).toMatchObject({ status: 0, err: '' });
  expect((await command('link', '$/a.yaml')).err).toBe('the link does not hold the pack "bog"; send that as well\n');
});

test.each(['C', '$', '→'])('`run` draws a terrain whose letter is %s apart from all else', async (letter) => {
  const legend = `{ "${letter}": { terrain: bog/peat }, "0": { terrain: bog/dyke }, c: { kind: chaser } }`;
  const { command } = sandbox({ 'a.yaml': `packs: bog\nmap: "@${letter}0c"\nlegend: ${legend}`, ...FOLDER });
  expect((await command('run', '$/a.yaml', '--moves', '')).out).toContain(
    '@10C\n0 is bog/dyke\n1 is bog/peat\nC chaser',
  );
});

test('a search of folders finds a level named pack.yaml, and gives each level the packs of its own folder', async () => {
  const { command } = sandbox({ ...FOLDER, 'a.yaml': LEVEL, 'b/a.yaml': LEVEL, 'pack.yaml': LEVEL });
  expect(await command('test', '$/')).toEqual({
    status: 2,
    out: '2 passed, 0 failed\n',
    err: '$/b/a.yaml:1: the level needs the pack "bog"; put it beside the level, as $/b/bog/ or $/b/bog.zip\n',
  });
});

test('the example packs are found from anywhere', async () => {
  const { command } = sandbox({ 'a.yaml': 'packs: villa\nmap: "@m"\nlegend: { m: { terrain: villa/mosaic } }' });
  expect((await command('run', '$/a.yaml', '--moves', '.')).out).toContain('m is villa/mosaic');
});

test.each([
  [{}, 'the level needs the pack "bog"; put it beside the level, as $/bog/ or $/bog.zip'],
  [{ 'bog.zip': 'text' }, 'the pack "bog" cannot be read: it is not a zip, or it has been cut short'],
  [{ 'bog/pack.yaml': MANIFEST }, 'the pack "bog" cannot be read: pack.yaml:3: the pack has no file "art/Peat.png"'],
  [
    { ...FOLDER, 'bog/pack.yaml': MANIFEST.replace('bog', 'fen') },
    'the pack found as "bog" calls itself "fen"; rename one',
  ],
])('a pack that is missing or faulty is named: %#', async (files, message) => {
  const { command } = sandbox({ 'a.yaml': LEVEL, ...files });
  expect(await command('test', '$/a.yaml')).toEqual({ status: 2, out: '', err: `$/a.yaml:1: ${message}\n` });
});

test('a link in a folder may lead within it, and never out', async () => {
  const linked = async (target, path) => {
    const { command, root } = sandbox({
      'bog/pack.yaml': MANIFEST.replace('art/', path === 'art' ? 'art/' : ''),
      'bog/in.png': BOG['art/Peat.png'],
      'out/Peat.png': BOG['art/Peat.png'],
    });
    symlinkSync(target, `${root}bog/${path}`);
    return (await command('pack', '$/bog')).err;
  };
  expect(await linked('in.png', 'Peat.png')).toBe('');
  expect(await linked('../out/Peat.png', 'Peat.png')).toBe('$/bog: the link "Peat.png" leaves the pack\n');
  expect(await linked('../out', 'art')).toContain('the pack has no file "art/Peat.png"');
});

test('`pack` lists a pack, and zips it without overwriting', async () => {
  const { command } = sandbox(FOLDER);
  const listed = await command('pack', '$/bog', '--zip', '$/sent.zip');
  expect(listed.out).toContain('terrain bog/peat, like low roof, 2 tiles of 64');
  expect(await command('pack', '$/sent.zip')).toEqual(listed);
  expect(await command('pack', '$/bog', '--zip', '$/sent.zip')).toMatchObject({
    status: 2,
    err: '$/sent.zip: file already exists\n',
  });
});

test('`play` serves only the packs that the level names, and announces a change to one', async () => {
  const { command, write } = sandbox({
    'game/index.html': '<head></head>',
    'a.yaml': LEVEL,
    'fen.zip': 'private',
    ...FOLDER,
  });
  const url = (await command('play', '$/a.yaml', '--port', '0')).out.trim();
  const served = async () => readPack(unzipPack(new Uint8Array(await (await fetch(`${url}bog.zip`)).arrayBuffer())));
  expect(await served()).toEqual(readPack(BOG));
  expect((await fetch(`${url}fen.zip`)).status).toBe(404);
  const changes = (await fetch(`${url}level-changes`)).body.pipeThrough(new TextDecoderStream()).getReader();
  const before = (await changes.read()).value;
  write('bog/pack.yaml', `title: Changed\n${MANIFEST}`);
  expect((await changes.read()).value).not.toBe(before);
  expect((await served()).title).toBe('Changed');
});
