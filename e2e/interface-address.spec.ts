import { MAX_FILE_BYTES } from '../src/core/formats/limits';
import { expect } from './support/fixtures';
import { HALL } from './support/rooms';
import { test } from './support/site';

const MARKUP = '<img src=x onerror=alert(1)><b>Bold</b>';

const open = (page, site, level) => page.goto(`${site.address}?level=${encodeURIComponent(level)}`);

test('under a sub-path, a level beside the page plays, and markup in it stays text', async ({ game, page, site }) => {
  site.files['mine/hall.yaml'] = HALL.replace('name: Hall', `name: ${MARKUP}\nintro: ${MARKUP}`);
  await open(page, site, 'mine/hall.yaml');
  await game.ready();
  expect(await game.play('n')).toMatchObject({ player: [3, 2] });
  await expect(page.getByText(MARKUP)).toHaveCount(2);
  await game.tap('Escape');
  await expect(page.getByRole('dialog').getByText(MARKUP)).toHaveCount(2);
  await expect(page.locator('img, b')).toHaveCount(0);
  expect(site.missing).toEqual([]);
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
    await open(page, site, level);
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
