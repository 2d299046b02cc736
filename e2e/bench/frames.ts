import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { load } from 'js-yaml';
import { build, preview } from 'vite';
import config from '../../playwright.config';
import { printRow } from './figures';
import type { FrameFigures, FrameTrial } from './frame-page';
import { lattice, withStart } from './maps';

const hall = load(readFileSync(new URL('../../assets/title.yaml', import.meta.url), 'utf8')) as object;
const walk = (side: number): FrameTrial => ({ file: { map: withStart(lattice(side), 36, 36) }, moves: 'n' });

const TRIALS = {
  small: walk(64),
  large: walk(512),
  hall: { file: hall },
  smooth: { file: hall, isSmooth: true },
} satisfies Record<string, FrameTrial>;

async function measure(): Promise<Record<keyof typeof TRIALS | 'stock', FrameFigures>> {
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
    return await page.evaluate(`timeFrames(${JSON.stringify(TRIALS)})`);
  } finally {
    await browser.close();
    await server.close();
    rmSync(outDir, { recursive: true });
  }
}

export async function benchFrames(): Promise<void> {
  const { stock, small, large, hall, smooth } = await measure();
  const againstStock = { against: 'stock', againstMs: stock.ms };
  printRow({ name: 'frame: walking a 64×64 lattice', ms: small.ms, ...againstStock, fasterBy: 1 });
  printRow({
    name: 'frame: the same walk on 512×512',
    ms: large.ms,
    against: '64×64',
    againstMs: small.ms,
    atMost: 1.2,
  });
  printRow({ name: 'frame: a hall with a chaser and a hulk', ms: hall.ms, ...againstStock, fasterBy: 1 });
  printRow({ name: 'frame: that hall, smoothed as on a GPU', ms: smooth.ms, ...againstStock });
  console.log(`draw calls: ${hall.drawCalls} in the hall, ${large.drawCalls} on 512×512`);
  console.log(`slowest frame's script while walking 512×512: ${large.worstScriptMs.toFixed(1)} ms`);
}
