import { closeSync, openSync, readSync } from 'node:fs';

const chunk = Buffer.alloc(64 * 1024);

/**
 * Stops just past a limit, which is enough to refuse the file. A pipe has no size to ask for, and a stream takes longer
 * to set up than a level does to read.
 */
export function readUpTo(path: string, limit: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const parts: Buffer[] = [];
    for (let total = 0; total <= limit; ) {
      const length = readSync(file, chunk);
      if (length === 0) break;
      parts.push(Buffer.from(chunk.subarray(0, length)));
      total += length;
    }
    return Buffer.concat(parts);
  } finally {
    closeSync(file);
  }
}
