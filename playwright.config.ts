import { defineConfig } from '@playwright/test';
import { findBrowser } from './.ci/browser.mjs';

const dist = process.env.LOCKSTEP_DIST ?? 'dist';
const port = Number(process.env.LOCKSTEP_PORT ?? 4181);
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  outputDir: `test-results/${port}`,
  forbidOnly: true,
  retries: 0,
  // Software WebGL takes every core that there is, and is slow on a busy machine.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 480, height: 270 },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      args: ['--disable-background-networking', '--disable-component-update', '--disable-quic', '--disable-sync'],
    },
  },
  webServer: {
    command: `npx vite preview --outDir "${dist}" --host 127.0.0.1 --port ${port} --strictPort`,
    url: baseURL,
  },
});
