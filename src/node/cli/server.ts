import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import type { LiveLevel } from './live-level';

export const HOST = '127.0.0.1';
/** Saves belong to an origin, so the port never changes by itself. */
export const DEFAULT_PORT = 4180;
/** Another site can point its own name at this machine, but cannot make a browser send one of these. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Serves the built game and at most one level with its packs, and nothing else. */
export function createGameServer(gameFolder: string, level?: LiveLevel): Server {
  // `dev` looks files up on each request, so a rebuild under a running server does no harm.
  const serveGame = sirv(gameFolder, { dev: true, etag: true });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!OWN_HOST.test(request.headers.host ?? HOST)) {
      response.writeHead(403).end(`Open the game at ${HOST} or localhost.\n`);
      return;
    }
    const pathname = decodeURIComponent((request.url ?? '/').split('?')[0]);
    if (level && (pathname === '/' || pathname === '/index.html')) {
      const [page, tags] = await Promise.all([readFile(join(gameFolder, 'index.html'), 'utf8'), level.tags()]);
      response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' });
      response.end(page.replace('</head>', () => `${tags}</head>`));
    } else if (!(await level?.answer(pathname, response))) {
      serveGame(request, response);
    }
  }

  return createServer((request, response) => {
    answer(request, response).catch((error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(error instanceof URIError ? 400 : 500).end();
    });
  });
}
