import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sandbox } from './testing/sandbox';

const SET = '#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n';

test('writes levels that can be solved, and may be run again', async () => {
  const { command } = sandbox({ 'set.sok': SET });
  const done = { status: 0, err: '', out: '2 levels in $/out/deep: set-001.yaml to set-002.yaml\n' };
  expect(await command('import', '$/set.sok', '--out', '$/out/deep')).toEqual(done);
  expect(await command('import', '$/set.sok', '--out', '$/out/deep')).toEqual(done);
  expect((await command('solve', '$/out/deep/set-002.yaml')).out).toContain('\ne e\n');
});

test('replaces a different file only when forced', async () => {
  const { command, root } = sandbox({ 'set.sok': SET, 'out/set-002.yaml': 'mine' });
  const { status, err } = await command('import', '$/set.sok', '--out', '$/out');
  expect([status, err.split(',')[0]]).toEqual([2, '$/out/set-002.yaml: a different file has this name']);
  expect([readdirSync(`${root}out`), readFileSync(`${root}out/set-002.yaml`, 'utf8')]).toEqual([
    ['set-002.yaml'],
    'mine',
  ]);
  expect((await command('import', '$/set.sok', '--out', '$/out', '--force')).status).toBe(0);
  expect(readdirSync(`${root}out`)).toEqual(['set-001.yaml', 'set-002.yaml']);
});

test('writes nothing if a later board is bad, and refuses a file for a folder', async () => {
  const { command, root } = sandbox({ 'bad.sok': `${SET}\n#@@$.#`, 'set.sok': SET });
  expect((await command('import', '$/bad.sok', '--out', '$/out')).err).toMatch(/^\$\/bad.sok:9: a second pusher/);
  expect(existsSync(`${root}out`)).toBe(false);
  expect(await command('import', '$/set.sok', '--out', '$/bad.sok/out')).toMatchObject({ status: 2, out: '' });
});
