import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { InputError } from '../../core/formats/input-error';
import { readChecked } from './files';
import { LiveLevel } from './live-level';
import { createGameServer, HOST } from './server';
import { EXIT, type ExitStatus, type Terminal } from './terminal';

export interface PlayOptions {
  port: number;
  gameFolder: string;
  /** Closes the server. Without it, the server runs until the process is ended. */
  stop?: AbortSignal;
}

/** Resolves once the server listens. */
export async function play(path: string | undefined, options: PlayOptions, terminal: Terminal): Promise<ExitStatus> {
  const { port, gameFolder, stop } = options;
  if (!existsSync(join(gameFolder, 'index.html'))) {
    return terminal.refuse(gameFolder, new InputError('the game is not built; run "npm run build"'));
  }
  if (path !== undefined && !(await isFaultless(path, terminal))) return EXIT.badInput;

  const level = path === undefined ? undefined : new LiveLevel(path, () => void recheck(path, terminal));
  const server = createGameServer(gameFolder, level);
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    level?.close();
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? `port ${port} is already in use` : `cannot use port ${port} (${message})`;
    return terminal.refuse('lockstep', new InputError(`${cause}; choose another with --port, or any with --port 0`));
  }
  stop?.addEventListener('abort', () => {
    level?.close();
    server.close().closeAllConnections();
  });
  terminal.say(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
  return EXIT.fine;
}

async function isFaultless(path: string, terminal: Terminal): Promise<boolean> {
  try {
    await readChecked(path);
    return true;
  } catch (error) {
    terminal.refuse(path, error);
    return false;
  }
}

async function recheck(path: string, terminal: Terminal): Promise<void> {
  if (await isFaultless(path, terminal)) terminal.say(`${path}: reloaded`);
}
