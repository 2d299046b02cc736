import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import sharp from 'sharp';
import { CREATURES } from '../src/core/content/creatures';
import { parseLevel } from '../src/core/formats/level-file';
import { printFragment } from '../src/core/formats/sharing/link';
import { newRun } from '../src/core/play/run';
import { playMoves } from '../src/core/play/scenario';
import { CAMPAIGN } from './support/campaign';
import { ROOMY } from './support/desk';
import { reportBreaches } from './support/fixtures';
import { floorOf } from './support/floors';
import { CLICK, keystrokesFor } from './support/keystrokes';
import { onlyIfLong } from './support/suite';

// Playwright cannot drive a stock Firefox, and a headless Firefox has no WebGL2.
const FIREFOX = process.env.LOCKSTEP_FIREFOX ?? '/usr/bin/firefox-esr';
const XVFB = '/usr/bin/Xvfb';

onlyIfLong();
test.skip(!existsSync(FIREFOX) || !existsSync(XVFB), 'Needs the packages firefox-esr and xvfb');

const firefoxTest = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  firefoxPage: async ({}, use) => {
    const xvfb = spawn(XVFB, ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
    try {
      const [display] = await once(xvfb.stdout, 'data');
      const browser = await puppeteer.launch({
        browser: 'firefox',
        executablePath: FIREFOX,
        headless: false,
        defaultViewport: { width: 480, height: 270 },
        env: { ...process.env, DISPLAY: `:${String(display).trim()}` },
        extraPrefsFirefox: { 'webgl.force-enabled': true },
      });
      const [page] = await browser.pages();
      const errors = [];
      page.setDefaultTimeout(0);
      page.on('pageerror', (error) => errors.push(String(error)));
      page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
      await page.evaluateOnNewDocument(reportBreaches);
      await use(page);
      await browser.close();
      expect(errors).toEqual([]);
    } finally {
      xvfb.kill();
    }
  },
});

const probe = (page, key) => page.evaluate((name) => window.lockstep?.[name], key);
const textOf = (page, selector) => page.evaluate((all) => document.querySelector(all)?.textContent ?? '', selector);

/** Plays commands by real keys, and expects the hash that they give in Node. */
async function expectSameHash(page, level, commands) {
  // Puppeteer's own waiting needs `eval`, which the page forbids.
  await expect.poll(() => probe(page, 'ready')).toBe(true);
  for (const code of keystrokesFor(commands, level.setting.facing))
    await (code === CLICK ? page.mouse.click(240, 135) : page.keyboard.press(code.replace('Space', ' ')));
  await expect.poll(() => probe(page, 'idle')).toBe(true);
  expect(await probe(page, 'hash')).toBe(playMoves(level, commands).outcome.hash);
}

/** Few shades would mean that a shader had failed. */
async function expectPicture(page) {
  const { entropy } = await sharp(await page.screenshot({ path: test.info().outputPath('picture.png') })).stats();
  expect(entropy).toBeGreaterThan(4);
}

for (const place of [0, 19, 28, 39]) {
  const { file, key } = CAMPAIGN[place];
  firefoxTest(`Firefox draws ${key}, and its solution wins by real keys`, async ({ firefoxPage, baseURL }) => {
    const { level, solution } = parseLevel(readFileSync(`assets/campaign/${file}`, 'utf8'));
    await firefoxPage.goto(`${baseURL}?level=${key}`);
    await expectSameHash(firefoxPage, level, []);
    await expectPicture(firefoxPage);
    // Stairs would lead straight on to the next level.
    await expectSameHash(firefoxPage, level, CAMPAIGN[place].endsOnStairs ? solution.slice(0, -1) : solution);
  });
}

firefoxTest('Firefox plays every kind of creature from a link as Node does', async ({ firefoxPage, baseURL }) => {
  for (const { name } of CREATURES) {
    const text = readFileSync(`assets/bestiary/${name}.yaml`, 'utf8');
    const { level, tests } = parseLevel(text);
    await firefoxPage.goto(baseURL + printFragment(text));
    await expect.poll(() => probe(firefoxPage, 'hash')).toBe(playMoves(level, []).outcome.hash);
    await expectSameHash(firefoxPage, level, tests.at(-1).moves);
  }
});

firefoxTest('Firefox makes the same floor of a seed as Node does, and plays it', async ({ firefoxPage, baseURL }) => {
  await firefoxPage.goto(`${baseURL}?daily=${encodeURIComponent('any séed')}`);
  const { level, solution } = floorOf(newRun('daily', 'any séed'));
  await expectSameHash(firefoxPage, level, solution.slice(0, -1));
});

firefoxTest('Firefox opens the editor, with its picture, solver and text', async ({ firefoxPage, baseURL }) => {
  await firefoxPage.setViewport(ROOMY);
  await firefoxPage.goto(baseURL);
  await expect.poll(() => textOf(firefoxPage, '.title')).toContain('Level editor');
  await (await firefoxPage.$('::-p-xpath(//button[.="Level editor"])')).click();
  await expect.poll(() => textOf(firefoxPage, '.verdict-key')).toMatch(/^Par \d+/);
  await expect.poll(() => firefoxPage.$('canvas[data-frames]')).not.toBeNull();
  await firefoxPage.keyboard.press('Digit6');
  await expect.poll(() => textOf(firefoxPage, '.cm-content')).toContain('map:');
});
