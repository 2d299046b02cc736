import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test as base } from './fixtures';

type Serve = (program: string, args: string[]) => Promise<string>;

/** Adds a `folder` outside the checkout, and `serve`, which starts a server there and gives the address it prints. */
export const test = base.extend<{ folder: string; serve: Serve }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'lockstep-'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  serve: async ({ folder }, use) => {
    const servers: ChildProcess[] = [];
    await use(async (program, args) => {
      // In a group of its own, so that a server which npm started ends with it.
      const server = spawn(program, args, { cwd: folder, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
      servers.push(server);
      for await (const line of createInterface(server.stdout)) if (line.startsWith('http://')) return line;
      throw new Error(`${program} ended without printing an address`);
    });
    for (const server of servers) if (server.exitCode === null) process.kill(-server.pid);
  },
});
