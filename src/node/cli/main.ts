#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { lockstep } from './program';

// A reader that has seen enough, such as `head`, is no fault, and must not hide the exit status.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

process.exitCode = await lockstep(process.argv.slice(2), {
  // This file runs as build/lockstep.js.
  gameFolder: fileURLToPath(new URL('../dist', import.meta.url)),
  terminal: {
    out: (text) => process.stdout.write(text),
    err: (text) => process.stderr.write(text),
    columns: process.stderr.isTTY ? process.stderr.columns || 80 : undefined,
  },
});
