import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

/** Lines stay lines, as the preprocessor and `scene/shaders/shaders.ts` read by them. */
export const withoutComments = (glsl: string): string =>
  glsl
    .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ' ')
    .replace(/\s*\n\s*/g, '\n')
    .trimStart();

/** A shader is imported as a string, which the minifier would leave as it was written. */
export function leanShaders(): Plugin {
  return {
    name: 'lean-shaders',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('.glsl?raw')) return undefined;
      const path = id.slice(0, -'?raw'.length);
      this.addWatchFile(path);
      return `export default ${JSON.stringify(withoutComments(await readFile(path, 'utf8')))}`;
    },
  };
}
