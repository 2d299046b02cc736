import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import config from '../../playwright.config';

/** Builds the benchmark's page, and evaluates an expression in it. */
export async function evaluateInPage<Result>(expression: string): Promise<Result> {
  const outDir = mkdtempSync(join(tmpdir(), 'lockstep-bench-'));
  const site = {
    root: import.meta.dirname,
    configFile: 'vite.config.ts',
    logLevel: 'error',
    build: { outDir },
  } as const;
  await build(site);
  const server = await preview({ ...site, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls?.local[0] ?? '');
    return await page.evaluate(expression);
  } finally {
    await browser.close();
    await server.close();
    rmSync(outDir, { recursive: true });
  }
}
