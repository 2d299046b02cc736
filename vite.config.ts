import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  // Models and levels are fetched, so small ones must not turn into data URLs.
  build: { assetsInlineLimit: 0, target: 'es2023' },
  assetsInclude: ['**/*.model'],
  test: { include: ['src/**/*.test.ts'] },
});
