import { execFileSync, spawnSync } from 'node:child_process';
import { renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from './support/fixtures';
import { test } from './support/served-game';

const LOCKSTEP = resolve('build/lockstep.js');

test('`lockstep play LEVEL` starts the level and follows its file', async ({ folder, serve, page, game }) => {
  const path = join(folder, 'my level.yaml');
  const save = (row) => {
    writeFileSync(`${path}~`, `map: |\n  ${row}\n`);
    renameSync(`${path}~`, path);
  };
  save('@..>');
  await page.goto(await serve(LOCKSTEP, ['play', 'my level.yaml', '--port', '0']));
  await game.ready();
  const { hash } = JSON.parse(execFileSync(LOCKSTEP, ['run', path, '--moves', 'e', '--json'], { encoding: 'utf8' }));
  expect(await game.play('e')).toMatchObject({ player: [1, 0], hash });

  save('@.!>');
  await expect(page.getByRole('alert')).toContainText('my level.yaml:2: unknown glyph "!"');

  const reloaded = page.waitForEvent('load');
  save('..@>');
  await reloaded;
  await game.ready();
  expect(await game.read()).toMatchObject({ turn: 0, player: [2, 0] });
});

test('`lockstep` ends quietly when its reader leaves early', ({ folder }) => {
  const rows = `  ${'.'.repeat(1000)}\n`.repeat(500);
  writeFileSync(join(folder, 'big.yaml'), `name: Big\nmap: |\n  @\n${rows}`);
  const pipeline = 'set -o pipefail; "$0" run big.yaml --moves . | head -1';
  const result = spawnSync('bash', ['-c', pipeline, LOCKSTEP], { cwd: folder, encoding: 'utf8' });
  expect(result).toMatchObject({ status: 0, stdout: 'Big\n', stderr: '' });
});
