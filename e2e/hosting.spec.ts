import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { printFragment } from '../src/core/formats/sharing/link';
import { ROOMY, verdict, writeLevel } from './support/desk';
import { test as base, expect } from './support/fixtures';
import { button } from './support/roles';

const DIST = process.env.LOCKSTEP_DIST ?? 'dist';
const FOLDER = '/games/lockstep/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const LANE = 'name: Lane\nfacing: east\nmap: "@..>"\n';

/** A server that knows nothing of the game: files under one folder, and no other header than their type. */
const test = base.extend<{ site: string }>({
  site: async ({ faults }, use) => {
    const server = createServer(async ({ url }, response) => {
      const { pathname } = new URL(url, 'http://127.0.0.1');
      const path = pathname.slice(FOLDER.length) || 'index.html';
      const file = pathname.startsWith(FOLDER) && (await readFile(join(DIST, path)).catch(() => undefined));
      if (!file) faults.push(`No such file: ${pathname}`);
      response.writeHead(file ? 200 : 404, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' });
      response.end(file || undefined);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use(`http://127.0.0.1:${server.address().port}${FOLDER}`);
    server.close().closeAllConnections();
  },
});

test.use({ viewport: { width: 320, height: 200 } });

test('the whole game runs from a folder of a plain static server', async ({ game, page, site }) => {
  const choose = (name) => button(page, name).first().dispatchEvent('click');
  async function leave() {
    await game.ready();
    expect(await game.play('.')).toMatchObject({ turn: 1 });
    await game.tap('Escape');
    await choose('Title screen');
  }
  const sound = page.waitForResponse(/\.mp3$/);
  await page.goto(site);
  for (const choices of [
    ['New game', 'Skip'],
    ['The Descent', 'Begin'],
    ['Packs', 'Play the example'],
  ]) {
    for (const name of choices) await choose(name);
    await leave();
  }
  await sound;

  await page.goto(site + printFragment(LANE));
  await game.ready();
  await game.tap('KeyH');
  await expect(page.locator('.advice')).toContainText('3 turns');

  await game.tap('Escape');
  await choose('Edit a copy');
  await page.setViewportSize(ROOMY);
  await writeLevel(page, `${LANE}hearts: none\n`);
  await expect(page.locator('.cm-lintRange')).toBeVisible();
  await expect(page.locator('.cm-editor')).toHaveCSS('display', 'flex');
  await writeLevel(page, LANE.replace('..', '....'));
  await expect(verdict(page)).toContainText('5');
  await page.locator('canvas[data-frames]').waitFor();
});

test('the policy refuses inline script and eval, and a breach fails a test', async ({ page, site, faults }) => {
  await page.route('**/probe.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'eval("window.hasRun = true")' }),
  );
  // The page alone is enough.
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto(site);
  await page.evaluate(() => {
    for (const script of [{ text: 'window.hasRun = true' }, { src: 'probe.js' }])
      document.head.append(Object.assign(document.createElement('script'), script));
  });
  await expect.poll(() => faults.join()).toMatch(/refused inline.*refused eval/s);
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
  faults.length = 0;
});
