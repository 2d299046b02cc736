import { printFragment } from '../src/core/formats/sharing/link';
import { ROOMY, verdict, writeLevel } from './support/desk';
import { expect } from './support/fixtures';
import { button } from './support/roles';
import { test } from './support/site';

const LANE = 'name: Lane\nfacing: east\nmap: "@..>"\n';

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
  await page.goto(site.address);
  for (const choices of [
    ['New game', 'Skip'],
    ['The Descent', 'Begin'],
    ['Packs', 'Play the example'],
  ]) {
    for (const name of choices) await choose(name);
    await leave();
  }
  await sound;

  await page.goto(site.address + printFragment(LANE));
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
  expect(site.missing).toEqual([]);
});

test('the policy refuses inline script and eval, and a breach fails a test', async ({ page, site, faults }) => {
  await page.route('**/probe.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'eval("window.hasRun = true")' }),
  );
  // The page alone is enough.
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto(site.address);
  await page.evaluate(() => {
    for (const script of [{ text: 'window.hasRun = true' }, { src: 'probe.js' }])
      document.head.append(Object.assign(document.createElement('script'), script));
  });
  await expect.poll(() => faults.join()).toMatch(/refused inline.*refused eval/s);
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
  faults.length = 0;
});
