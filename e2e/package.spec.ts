import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from './support/fixtures';
import { test } from './support/served-game';
import { onlyIfLong } from './support/suite';

const CHECKOUT = process.cwd();
const inFolder = (cwd, program, ...args) => execFileSync(program, args, { cwd, stdio: 'pipe' });

function install(folder, source) {
  writeFileSync(join(folder, 'package.json'), '{}');
  inFolder(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
  return join(folder, 'node_modules/.bin/lockstep');
}

async function expectTheGame(game, address) {
  const missing = [];
  game.page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));
  const [first] = readdirSync('assets/campaign').sort();
  await game.page.goto(`${address}?level=${first.replace('.yaml', '')}`);
  await game.ready();
  expect(await game.play('.')).toMatchObject({ turn: 1 });
  expect(missing).toEqual([]);
}

test("installed from npm pack's file, lockstep serves the game", async ({ folder, serve, game }) => {
  inFolder(CHECKOUT, 'npm', 'pack', '--pack-destination', folder);
  const lockstep = install(folder, join(folder, readdirSync(folder)[0]));
  await expectTheGame(game, await serve(lockstep, ['--port', '0']));
});

test.describe('from the last commit', () => {
  // Each installs and builds everything.
  onlyIfLong();
  test.setTimeout(900_000);

  test('installed from a git URL, lockstep serves the game', async ({ folder, serve, game }) => {
    const lockstep = install(folder, `git+${pathToFileURL(CHECKOUT)}`);
    await expectTheGame(game, await serve(lockstep, ['--port', '0']));
  });

  test('installed globally from a git URL, lockstep serves the game', async ({ folder, serve, game }) => {
    inFolder(folder, 'npm', 'install', '--global', '--prefix', folder, `git+${pathToFileURL(CHECKOUT)}`);
    await expectTheGame(game, await serve(join(folder, 'bin/lockstep'), ['--port', '0']));
  });

  test('in a fresh clone, npm start serves the game', async ({ folder, serve, game }) => {
    inFolder(folder, 'git', 'clone', CHECKOUT, '.');
    await expectTheGame(game, await serve('npm', ['start', '--', '--port', '0']));
  });
});
