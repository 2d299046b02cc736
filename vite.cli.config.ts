import { defineConfig } from 'vite';

/** The command is one file with its libraries inside, so the package needs no dependencies. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: 'src/node/cli/main.ts',
    outDir: 'build',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'lockstep.js' } },
  },
  ssr: { noExternal: true },
});
