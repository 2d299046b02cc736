import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { test as base } from './fixtures';
import { DIST } from './suite';

const FOLDER = '/games/lockstep/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * Adds a `site`: a server that knows nothing of the game, with the build and any other `files` under one folder, and no
 * other header than their type. It lists the paths that were `missing`.
 */
export const test = base.extend<{ site: { address: string; files: Record<string, string>; missing: string[] } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const [files, missing] = [{}, []];
    const read = async (path) => files[path] ?? readFile(join(DIST, path)).catch(() => undefined);
    const server = createServer(async ({ url }, response) => {
      const { pathname } = new URL(url, 'http://127.0.0.1');
      const path = pathname.slice(FOLDER.length) || 'index.html';
      const file = pathname.startsWith(FOLDER) && (await read(path));
      if (!file) missing.push(pathname);
      response.writeHead(file ? 200 : 404, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' });
      response.end(file || undefined);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ address: `http://127.0.0.1:${server.address().port}${FOLDER}`, files, missing });
    server.close().closeAllConnections();
  },
});
