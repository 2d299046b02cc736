// `node .ci/setup.mjs STEP…` does each step only if it is needed. It runs before anything is installed, so it
// imports no package until then, and it keeps standard output clean for the command that follows it.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const BUILD_INPUTS = ['src', 'assets', 'index.html', 'package.json', 'package-lock.json', 'tsconfig.json'];
const BUILD_CONFIGS = ['vite.config.ts', 'vite.cli.config.ts'];
const COMMAND = 'build/lockstep.js';
const STAMP = 'build/inputs.sha256';

/** A command line rather than a program and arguments, because npm on Windows needs a shell. */
function succeeds(commandLine, env = {}) {
  return spawnSync(commandLine, { shell: true, stdio: ['ignore', 2, 2], env: { ...process.env, ...env } }).status === 0;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const isRoot = process.getuid?.() === 0;

function installFromDebian(names) {
  succeeds(`apt-get update && apt-get install --yes --no-install-recommends ${names}`, {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function packages() {
  const isInstalled = ([folder, { version, optional }]) => {
    const manifest = join(folder, 'package.json');
    return folder === '' || optional || (existsSync(manifest) && readJson(manifest).version === version);
  };
  if (Object.entries(readJson('package-lock.json').packages).every(isInstalled)) return;
  // The flags undo what an outer npm hands down, as in `npm install --global` or `npm pack --dry-run`.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --no-global --no-dry-run --prefix .';
  if (!succeeds(`npm ci ${flags}`)) fail('Could not install the packages.');
}

function filesUnder(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function build() {
  const hash = createHash('sha256');
  const inputs = [...BUILD_INPUTS, ...BUILD_CONFIGS].flatMap(filesUnder).filter((path) => !/\.test\.tsx?$/.test(path));
  for (const path of inputs) hash.update(`${path}\0`).update(readFileSync(path));
  const stamp = hash.digest('hex');
  if (['dist/index.html', COMMAND, STAMP].every(existsSync) && readFileSync(STAMP, 'utf8') === stamp) return;

  console.error('Building Lockstep…');
  rmSync(STAMP, { force: true });
  for (const config of BUILD_CONFIGS) {
    const vite = `node node_modules/vite/bin/vite.js build --config ${config} --logLevel warn`;
    if (!succeeds(vite, { NODE_ENV: 'production' })) fail('The build failed.');
  }
  chmodSync(COMMAND, 0o755);
  writeFileSync(STAMP, stamp);
}

function rebuild() {
  rmSync(STAMP, { force: true });
  build();
}

async function browser() {
  const { findBrowser } = await import('./browser.mjs');
  if (findBrowser()) return;
  const playwright = 'node node_modules/@playwright/test/cli.js';
  if (succeeds(`${playwright} install --no-shell chromium`) && findBrowser()) {
    if (isRoot) succeeds(`${playwright} install-deps chromium`);
    return;
  }
  if (isRoot) {
    console.error("Playwright's download failed; installing Debian's chromium instead.");
    installFromDebian('chromium');
  }
  if (!findBrowser())
    fail('No browser for the tests: install Chromium or Chrome, or set LOCKSTEP_BROWSER to its path.');
}

/** For the long checks. Playwright cannot drive Firefox, and it has no WebGL2 without a display. */
function firefox() {
  const isThere = () => [process.env.LOCKSTEP_FIREFOX ?? '/usr/bin/firefox-esr', '/usr/bin/Xvfb'].every(existsSync);
  if (!isThere() && isRoot) installFromDebian('firefox-esr xvfb libgl1-mesa-dri libegl1');
  if (!isThere()) console.error('The Firefox test will be skipped: it needs the packages firefox-esr and xvfb.');
}

/**
 * `npm install --global GIT_URL` prepares its temporary clone with an inner install, which is global too and so leaves a
 * link to the clone where the package belongs. The package would be unpacked through that link and deleted with the clone.
 */
function unlinkClone() {
  const { npm_config_global, npm_config_global_prefix, _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;
  if (npm_config_global !== 'true' || isInnerInstall || !basename(process.cwd()).startsWith('git-clone')) return;
  const target = join(npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/lockstep');
  if (!existsSync(target) || realpathSync(target) !== process.cwd()) return;
  unlinkSync(target);
  mkdirSync(target);
}

const STEPS = { packages, build, rebuild, browser, firefox, unlinkClone };
for (const step of process.argv.slice(2)) await STEPS[step]();
