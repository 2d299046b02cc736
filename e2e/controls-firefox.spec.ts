import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { parseLevel } from '../src/core/formats/level-file';
import { newRun } from '../src/core/play/run';
import { playMoves } from '../src/core/play/scenario';
import { floorOf } from './support/floors';
import { keystrokesFor } from './support/keystrokes';

// Playwright cannot drive a stock Firefox, and a headless Firefox has no WebGL2.
const FIREFOX = process.env.LOCKSTEP_FIREFOX ?? '/usr/bin/firefox-esr';
const XVFB = '/usr/bin/Xvfb';
const LEVEL = '01-the-escort';

test.skip(!process.env.LOCKSTEP_LONG, 'Runs with LOCKSTEP_LONG=1');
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
      await use((await browser.pages())[0]);
      await browser.close();
    } finally {
      xvfb.kill();
    }
  },
});

firefoxTest('Firefox draws the first level, and its solution wins by real keys', async ({ firefoxPage, baseURL }) => {
  const { level, solution } = parseLevel(readFileSync(`assets/campaign/${LEVEL}.yaml`, 'utf8'));
  const errors = [];
  firefoxPage.on('pageerror', (error) => errors.push(String(error)));
  firefoxPage.setDefaultTimeout(0);
  await firefoxPage.goto(`${baseURL}?level=${LEVEL}`);
  await firefoxPage.waitForFunction(
    () => window.lockstep?.ready || document.querySelector('[role=alert]')?.textContent,
  );
  expect(await firefoxPage.evaluate(() => window.lockstep.ready)).toBe(true);
  for (const code of keystrokesFor(solution, level.setting.facing)) await firefoxPage.keyboard.press(code);
  await firefoxPage.waitForFunction(() => window.lockstep.idle);
  const shown = await firefoxPage.evaluate(() => ({ status: window.lockstep.status, hash: window.lockstep.hash }));
  expect(shown).toEqual({ status: 'won', hash: playMoves(level, solution).outcome.hash });
  expect(errors).toEqual([]);
});

firefoxTest('Firefox makes the same floor of a seed as Node does', async ({ firefoxPage, baseURL }) => {
  firefoxPage.setDefaultTimeout(0);
  await firefoxPage.goto(`${baseURL}?daily=${encodeURIComponent('any séed')}`);
  await firefoxPage.waitForFunction(() => window.lockstep?.ready);
  const { level } = floorOf(newRun('daily', 'any séed'));
  expect(await firefoxPage.evaluate(() => window.lockstep.hash)).toBe(playMoves(level, []).outcome.hash);
});
