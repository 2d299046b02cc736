import { createRequire } from 'node:module';
import svgpath from 'svgpath';
import type { Plugin } from 'vite';

const PREFIX = 'game-icon:';

/** Makes `game-icon:NAME` a module holding that icon's outline, so that a build carries only the icons that it uses. */
export function gameIcons(): Plugin {
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1);
      const body: string =
        createRequire(import.meta.url)('@iconify-json/game-icons/icons.json').icons[name]?.body ?? '';
      const outline = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(body)?.[1];
      if (!outline) this.error(`game-icons has no single-path icon named "${name}"`);
      // Whole units of a 512-unit box halve the download.
      return `export default ${JSON.stringify(svgpath(outline).rel().round(0).toString())}`;
    },
  };
}
