import { readFileSync } from 'node:fs';
import { type Plugin, runnerImport } from 'vite';

const SUFFIX = '?digest';

/** Makes `LEVEL.yaml?digest` a module holding that level's digest, so that the first script carries no level. */
export function levelDigests(): Plugin {
  let reader: ReturnType<typeof runnerImport<typeof import('../../core/formats/level-digest')>> | undefined;
  return {
    name: 'level-digests',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const file = id.slice(0, -SUFFIX.length);
      this.addWatchFile(file);
      // The core's imports have no extensions, so only Vite can load it.
      reader ??= runnerImport('./src/core/formats/level-digest.ts');
      const { digestOf } = (await reader).module;
      return `export default ${JSON.stringify(digestOf(readFileSync(file, 'utf8')))}`;
    },
  };
}
