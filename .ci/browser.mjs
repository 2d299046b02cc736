import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/**
 * The path of the browser for tests and benchmarks: `LOCKSTEP_BROWSER`, else Chromium or Chrome on PATH, else
 * Playwright's own. Undefined if there is none.
 * @returns {string | undefined}
 */
export function findBrowser() {
  if (process.env.LOCKSTEP_BROWSER) return process.env.LOCKSTEP_BROWSER;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}
