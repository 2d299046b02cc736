import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../core/formats/input-error';
import { readChecked } from './files';
import { LiveLevel } from './live-level';
import { wholeNumber } from './option-values';
import { createGameServer, DEFAULT_PORT, HOST } from './server';
import { EXIT, type Exit, type ExitStatus, type Terminal } from './terminal';

export interface Site {
  gameFolder: string;
  /** Closes the server. Without it, the server runs until the process is ended. */
  stop?: AbortSignal;
}

export function addPlayCommand(program: Command, terminal: Terminal, exit: Exit, site: Site): void {
  program
    .command('play', { isDefault: true })
    .description('serve the game on this machine (the default)')
    .argument('[level]', 'a level, campaign or replay file to open, and to reload whenever it is saved')
    .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber('port', 0, 65535), DEFAULT_PORT)
    .action(async (path, { port }) => exit(await play(path, { ...site, port }, terminal)));
}

/** Resolves once the server listens. */
async function play(
  path: string | undefined,
  options: Site & { port: number },
  terminal: Terminal,
): Promise<ExitStatus> {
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
