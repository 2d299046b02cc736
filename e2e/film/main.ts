import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { preview } from 'vite';
import config from '../../playwright.config';
import { GamePage } from '../support/game-page';

const PICTURE = 'docs/images/play.webp';
const FRAME_MS = 67;
const WINDOW = { width: 960, height: 540 };
const WIDTH = 800;
const MOST_BYTES = 2_500_000;

const { dist } = parseArgs({ options: { dist: { type: 'string', default: 'dist' } } }).values;
const server = await preview({ build: { outDir: dist }, preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ baseURL: server.resolvedUrls.local[0], viewport: WINDOW });
const game = new GamePage(page);
const frames: Buffer[] = [];

/** The page's clock and its styles' animations move only here, so a slow renderer makes a smooth film. */
async function roll(count: number) {
  for (let i = 0; i < count; i++) {
    await game.tick(FRAME_MS);
    await page.evaluate((ms) => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = Number(animation.currentTime) + ms;
      }
    }, FRAME_MS);
    frames.push(await page.screenshot({ type: 'jpeg', quality: 98 }));
  }
}

async function press(key: string, count: number) {
  await game.tap(key);
  await roll(count);
}

/** Moves the mouse by so many pixels, easing in and out as a hand does. */
async function look(right: number, down: number, count: number) {
  for (let i = 0; i < count; i++) {
    const share = (Math.cos((Math.PI * i) / count) - Math.cos((Math.PI * (i + 1)) / count)) / 2;
    await game.hand.move(Math.round(right * share), Math.round(down * share));
    await roll(1);
  }
}

await page.addInitScript(() => {
  localStorage.setItem(
    'lockstep.options',
    JSON.stringify({ format: 1, quality: 'high', stepMs: 300, tellsDeadEnds: false }),
  );
  localStorage.setItem('lockstep.progress', JSON.stringify({ format: 1, met: ['chaser', 'hulk'] }));
});
await page.clock.install();
await game.openFile('e2e/film/set.yaml');
await game.idle();
await game.freeze();

await roll(5);
for (let step = 0; step < 3; step++) await press('KeyW', 5);
await game.hand.grab();
await look(-570, 30, 12);
await press('Space', 13);
await look(570, -30, 12);
await game.hand.letGo();
await roll(5);
await press('KeyW', 22);
await press('KeyS', 12);
await press('KeyS', 8);
await game.hand.grab();
await look(0, -70, 7);
await roll(14);

await browser.close();
await server.close();
const scaled = await Promise.all(frames.map((frame) => sharp(frame).resize(WIDTH).png().toBuffer()));
const { size } = await sharp(scaled, { join: { animated: true } })
  .webp({ quality: 55, delay: frames.map(() => FRAME_MS), loop: 0 })
  .toFile(PICTURE);
console.log(`${PICTURE}: ${frames.length} frames, ${size} bytes`);
if (size > MOST_BYTES) throw new Error(`The picture is over ${MOST_BYTES} bytes`);
