import { defineConfig } from 'vitest/config';
import { contentPolicy } from './src/node/vite/content-policy.ts';
import { gameIcons } from './src/node/vite/game-icons.ts';
import { leanShaders } from './src/node/vite/lean-shaders.ts';
import { levelDigests } from './src/node/vite/level-digests.ts';
import { schemas } from './src/node/vite/schemas.ts';

export default defineConfig({
  base: './',
  plugins: [gameIcons(), levelDigests(), schemas(), leanShaders(), contentPolicy()],
  // Models and levels are fetched, so small ones must not turn into data URLs.
  build: {
    assetsInlineLimit: 0,
    target: 'es2023',
    chunkSizeWarningLimit: 1500,
    license: { fileName: 'licences.md' },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  assetsInclude: ['**/*.model'],
  test: { include: ['src/**/*.test.ts'], testTimeout: 300_000 },
});
