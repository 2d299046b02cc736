import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { MAX_FILE_BYTES } from '../src/core/formats/limits';
import { test as base, expect } from './support/fixtures';
import { HALL } from './support/rooms';

const FOLDER = '/games/lockstep';
const MARKUP = '<img src=x onerror=alert(1)><b>Bold</b>';

/** The built game in a folder of a plain web server, with `files` beside it. */
const test = base.extend({
  site: async ({ page }, use) => {
    const built = sirv(process.env.LOCKSTEP_DIST ?? 'dist');
    const files = {};
    const strays = [];
    const server = createServer((request, response) => {
      if (!request.url.startsWith(`${FOLDER}/`)) strays.push(request.url);
      request.url = request.url.slice(FOLDER.length);
      const text = files[request.url.slice(1)];
      if (text === undefined) built(request, response);
      else response.end(text);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const open = (level) =>
      page.goto(`http://127.0.0.1:${server.address().port}${FOLDER}/?level=${encodeURIComponent(level)}`);
    await use({ files, strays, open });
    server.closeAllConnections();
    server.close();
  },
});

test('under a sub-path, a level beside the page plays, and markup in it stays text', async ({ game, page, site }) => {
  site.files['mine/hall.yaml'] = HALL.replace('name: Hall', `name: ${MARKUP}\nintro: ${MARKUP}`);
  await site.open('mine/hall.yaml');
  await game.ready();
  expect(await game.play('n')).toMatchObject({ player: [3, 2] });
  await expect(page.getByText(MARKUP)).toHaveCount(2);
  await game.tap('Escape');
  await expect(page.getByRole('dialog').getByText(MARKUP)).toHaveCount(2);
  await expect(page.locator('img, b')).toHaveCount(0);
  expect(site.strays).toEqual([]);
});

test('a level that cannot be opened says where and why', async ({ page, site, baseURL }) => {
  site.files['typo.yaml'] = 'map: "@."\nthings:\n  - { kind: chazer, at: [1, 0] }\n';
  site.files['huge.yaml'] = ' '.repeat(MAX_FILE_BYTES + 1);
  // The suite's own server: another port is another origin.
  const elsewhere = `${baseURL}other.yaml`;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  for (const [level, message] of [
    ['typo.yaml', /^typo\.yaml:3: .*"chazer".*"chaser"/],
    ['huge.yaml', 'huge.yaml:1: the file is larger than the limit of 16 MB'],
    ['missing.yaml', 'missing.yaml: no such file'],
    [elsewhere, `${elsewhere}: a level must be on the same site as the game`],
    [MARKUP, `${MARKUP}: no built-in level has that name`],
  ]) {
    await site.open(level);
    await expect(page.getByRole('alert')).toContainText(message);
    expect(await page.evaluate(() => window.lockstep.ready)).toBe(false);
  }
  expect(requests).not.toContain(elsewhere);
  await expect(page.locator('img, b')).toHaveCount(0);
});

test('a level named in the page starts at once', async ({ game, page }) => {
  const tag = `<meta name="lockstep-level" content="${await game.serve(HALL)}">`;
  await page.route('/', async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/html', body: html.replace('</head>', `${tag}</head>`) });
  });
  await page.goto('./');
  await game.ready();
  expect(await game.play('e')).toMatchObject({ player: [4, 3], turn: 1 });
});
