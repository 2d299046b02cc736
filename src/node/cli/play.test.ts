import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { sandbox } from './testing/sandbox';

const PAGE = '<html><head></head><body>game</body></html>';
const FILES = {
  'game/index.html': PAGE,
  'game/assets/main.js': 'script',
  'my "level" #1.yaml': 'map: .@',
  'a.yaml': 'map: .@',
  'private.yaml': 'not for the page',
};

async function serve(...args) {
  const box = sandbox(FILES);
  const result = await box.command(...args, '--port', '0');
  expect(result).toEqual({ status: 0, err: '', out: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/\n$/) });
  const url = result.out.trim();
  const text = async (path) => (await fetch(url + path)).text();
  // Unlike fetch, this sends the path and the headers exactly as given.
  const statusOf = async (path, headers) =>
    (await once(get(url, { path, headers }), 'response'))[0].resume().statusCode;
  return { ...box, result, url, text, statusOf };
}

test('with no command, serves the built game as it is', async () => {
  const { text } = await serve();
  expect([await text(''), await text('assets/main.js')]).toEqual([PAGE, 'script']);
});

test('points the page at the level, whatever its name', async () => {
  const { text } = await serve('play', '$/my "level" #1.yaml');
  const [, path] = (await text('?x=1')).match(/<meta name="lockstep-level" content="([^"]*)">/);
  expect(await text(path)).toBe('map: .@');
});

test('serves nothing else, and only under its own address', async () => {
  const { statusOf } = await serve('$/a.yaml');
  for (const path of ['/private.yaml', '/../private.yaml', '/%2e%2e/private.yaml', '/..%2fprivate.yaml']) {
    expect(await statusOf(path), path).toBe(404);
  }
  expect(await statusOf('/a.yaml', { host: 'elsewhere.invalid' })).toBe(403);
  expect(await statusOf('/a.yaml', { host: 'localhost:4180' })).toBe(200);
});

test('outlives a malformed request', async () => {
  const { statusOf } = await serve('$/a.yaml');
  expect(await statusOf('/%E0')).toBe(400);
  await expect(statusOf('/assets/main.js', { range: 'bytes=4-2' })).rejects.toThrow('socket hang up');
  expect(await statusOf('/assets/main.js')).toBe(200);
});

test('tells the page of each save, in place or by rename, and reports a bad one', async () => {
  const { root, write, url, text, result } = await serve('$/a.yaml');
  const changes = (await fetch(`${url}level-changes`)).body.pipeThrough(new TextDecoderStream()).getReader();
  async function announcement() {
    const [, version] = (await text('')).match(/data-version="(\w+)"/);
    let heard = '';
    while (!heard.includes(`data: ${version}\n`)) heard += (await changes.read()).value;
    return version;
  }

  const versions = [await announcement()];
  for (const map of ['.@.', '.@..']) {
    write('a.yaml~', `map: ${map}`);
    renameSync(`${root}a.yaml~`, `${root}a.yaml`);
    versions.push(await announcement());
    expect(await text('a.yaml')).toBe(`map: ${map}`);
  }
  write('a.yaml', 'map: .@!..');
  versions.push(await announcement());
  expect(new Set(versions).size).toBe(4);
  await expect.poll(() => result.err, { timeout: 60_000 }).toContain('$/a.yaml:1: unknown glyph "!"');
  await changes.cancel();
});

test('a busy port is an error', async () => {
  const { url, command } = await serve();
  const { port } = new URL(url);
  const err = expect.stringContaining(`port ${port} is already in use`);
  expect(await command('play', '--port', port)).toEqual({ status: 2, out: '', err });
});

test('says so when the game is not built', async () => {
  const err = expect.stringContaining('npm run build');
  expect(await sandbox().command('play', '--port', '0')).toEqual({ status: 2, out: '', err });
});
