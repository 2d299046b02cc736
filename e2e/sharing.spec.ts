import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Ajv from 'ajv';
import { parseLink } from '../src/core/formats/sharing/link';
import { allowAudits, expectAccessible } from './support/audit';
import { drag, drop, fileOf } from './support/drops';
import { expect, test } from './support/fixtures';
import { heading } from './support/roles';

const LINKS = JSON.parse(readFileSync('e2e/fixtures/links-version-1.json', 'utf8'));
const STEP = 'name: One step\nfacing: east\nmap: "@>"\n';
const SOKOBAN = '; Left\n#####\n#.$@#\n#####\n\n; Right\n#####\n#@$.#\n#####\n';

const button = (page, name) => page.getByRole('button', { name });
const choose = (page, name) => button(page, name).dispatchEvent('click');
const news = (page) => page.locator('.file-news');

test.use({ viewport: { width: 480, height: 300 }, permissions: ['clipboard-read', 'clipboard-write'] });

test('a win is shared as a link under a sub-path, watched, and tried', async ({ page, game }) => {
  await page.route('**/games/lockstep/**', async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace('/games/lockstep', '') }) }),
  );
  await allowAudits(page);
  await page.goto(`games/lockstep/${LINKS.level}).`);
  await game.ready();
  const { hash } = await game.play('uw e e');
  await choose(page, 'Share');
  await expectAccessible(page);
  await game.tap('Enter');
  await expect(page.getByText('It is on the clipboard.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain('/games/lockstep/#replay=1.');
  expect(parseLink(link)).toContain(hash);

  await page.goto(link);
  await expect(page.locator('.billing')).toHaveText('Café gateWon in 3 turns');
  await expect(page.getByRole('slider')).toHaveValue('3');
  await choose(page, 'Try it yourself');
  await game.ready();
  expect(await game.read()).toMatchObject({ turn: 0, player: [3, 1] });
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('links and drops leave Continue alone, and bad ones leave the game as it is', async ({ page, game }) => {
  await page.goto(`./${LINKS.replay.slice(0, 90)}`);
  await expect(news(page)).toContainText('It has been cut short');
  const letGo = await drag(page, 'e2e/fixtures/save-format-1.json');
  await expect(heading(page, 'Drop it to open it')).toBeVisible();
  await letGo();
  await expect(news(page)).toContainText(/Added \d saved game/);
  const kept = await page.locator('.continue').textContent();
  const stored = await page.evaluate(() => localStorage.getItem('lockstep.progress'));

  await page.evaluate((link) => navigator.clipboard.writeText(`Try this: https://example.org/${link}!`), LINKS.level);
  await page.keyboard.press('Control+V');
  await game.ready();
  const { hash } = await game.play('uw');
  for (const [name, content, message] of [
    ['bad.yaml', 'map: |\n  @Z', 'bad.yaml:2: unknown glyph "Z"'],
    ['photo.png', Uint8Array.of(0x89, 0x50, 0, 0), 'photo.png: it is none of the files that Lockstep opens'],
    ['wide.yaml', Buffer.from(`\ufeff${STEP}`, 'utf16le'), 'wide.yaml:1: the file is not UTF-8 text'],
    ['cut.zip', 'PK\x03\x04', 'cut.zip: '],
  ]) {
    await drop(page, fileOf(name, content));
    await expect(news(page)).toContainText(message);
  }
  expect(await game.read()).toMatchObject({ hash });
  await game.play('e e');
  await expect(news(page)).toBeHidden();
  await choose(page, 'Title screen');
  await expect(page.locator('.continue')).toHaveText(kept);
  expect(await page.evaluate(() => [location.hash, localStorage.getItem('lockstep.progress')])).toEqual(['', stored]);
});

test('a collection is a campaign, with its own progress, save and next level', async ({ page, game }) => {
  await allowAudits(page);
  await page.goto('./');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file').press('Enter')]);
  await picker.setFiles(fileOf('Yard.sok', SOKOBAN));
  await expect(heading(page, 'Yard')).toBeVisible();
  await expectAccessible(page);
  await game.tap('Enter');
  await game.ready();
  await game.play('w');
  await choose(page, 'Next level');
  await expect(heading(page, 'Right')).toBeVisible();
  await game.play('.');

  await drop(page, fileOf('Yard.sok', SOKOBAN.replaceAll('\n', '\r\n')));
  await expect(button(page, 'Left')).toContainText('1 turn');
  await choose(page, 'Continue');
  await game.ready();
  expect(await game.play('e')).toMatchObject({ status: 'won', turn: 2 });
  await choose(page, 'All levels');
  await expect(page.getByText('2 of 2 levels won')).toBeVisible();
  await drop(page, fileOf('odd.yaml', `campaign: Odd\n---\nname: Broken\nmap: "@Z"\n---\n${STEP}`));
  await choose(page, 'Broken');
  await expect(news(page)).toContainText('odd.yaml:4: unknown glyph');
  await expect(button(page, 'One step')).toBeVisible();
  await game.tap('Escape');
  await expect(button(page, 'New game')).toBeVisible();
  await expect(button(page, 'Continue')).toBeHidden();
});

test('a level waits for its pack, its name stays text, and it is too long for a link', async ({ page, game }) => {
  const name = '<img src=x onerror=alert(1)> & <b>co</b>';
  const remarks = Array.from({ length: 4000 }, (_, line) => `# ${line ** 3}\n`).join('');
  const level = `${remarks}name: "${name}\\u202e"\nintro: ${name}\npacks: own\nmap: "@>"\n`;
  await page.goto('./');
  await expect(button(page, 'New game')).toBeVisible();
  await drop(page, fileOf('level.yaml', level));
  await expect(news(page)).toContainText('level.yaml:4003: the level needs the pack "own"');
  await drop(page, dirname(fileOf('own/pack.yaml', 'name: own\ncreatures:\n  rat: { like: roach }\n')));
  await expect(news(page)).toContainText('Installed');
  await game.ready();
  await game.tap('Escape');
  await expect(heading(page, `${name}\\u202e`)).toBeVisible();
  await expect(page.locator('#interface :is(img, b)')).toHaveCount(0);
  await choose(page, 'Share');
  await expect(page.getByText('too long for a link')).toBeVisible();
  await expect(page.getByText('A friend also needs the pack own')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), game.tap('Enter')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(level);
});

test('the schema is published beside the page', async ({ request }) => {
  const isValid = new Ajv({ strictTypes: false }).compile(await (await request.get('level.schema.json')).json());
  expect([{ map: '@>' }, { map: '@>', hearts: 0 }].map((level) => isValid(level))).toEqual([true, false]);
});
