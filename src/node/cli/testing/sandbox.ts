import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { lockstep } from '../program';

/** A folder of files for one test, and a `lockstep` whose game is `game/` in it. `$/` stands for the folder. */
export function sandbox(files = {}) {
  const root = `${mkdtempSync(join(tmpdir(), 'lockstep-'))}/`;
  const stopper = new AbortController();
  onTestFinished(() => {
    stopper.abort();
    rmSync(root, { recursive: true });
  });

  function write(name, text) {
    mkdirSync(dirname(root + name), { recursive: true });
    writeFileSync(root + name, text);
  }
  for (const [name, text] of Object.entries(files)) write(name, text);

  async function command(...args) {
    const result = { out: '', err: '' };
    const into = (stream) => (text) => {
      result[stream] += text.replaceAll(root, '$/');
    };
    result.status = await lockstep(
      args.map((arg) => arg.replace('$/', root)),
      { gameFolder: `${root}game`, terminal: { out: into('out'), err: into('err') }, stop: stopper.signal },
    );
    return result;
  }
  return { root, write, command };
}
