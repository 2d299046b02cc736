import { opendirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import type { PackFiles } from '../../core/content/terrain-pack';
import { InputError, quote } from '../../core/formats/input-error';
import { Gatherer, isLitter } from '../../core/formats/packs/gatherer';
import { MAX_PACK_BYTES } from '../../core/formats/packs/limits';
import { unzipPack } from '../../core/formats/packs/zip';
import { readUpTo } from './read-up-to';
import { unreadable } from './unreadable';

/** The files of a zip or a folder. `notice` is told of each path in a folder that they depend on. */
export async function gatherPack(path: string, notice: (path: string) => void = () => {}): Promise<PackFiles> {
  try {
    return statSync(path).isDirectory() ? await gatherFolder(path, notice) : unzipPack(readUpTo(path, MAX_PACK_BYTES));
  } catch (error) {
    throw error instanceof InputError ? error : unreadable(error);
  }
}

async function gatherFolder(folder: string, notice: (path: string) => void): Promise<PackFiles> {
  const root = realpathSync(folder);
  const gatherer = new Gatherer();
  // A link to a folder is not followed, so there is no loop.
  const visit = async (inner: string): Promise<void> => {
    notice(join(folder, inner));
    for await (const entry of opendirSync(join(root, inner))) {
      const written = join(inner, entry.name);
      const path = gatherer.admit(written);
      if (entry.isDirectory() && !isLitter(entry.name)) await visit(written);
      if (!path || entry.isDirectory()) continue;
      notice(join(folder, written));
      const real = realpathSync(join(root, written));
      const way = relative(root, real);
      if (way.split(sep)[0] === '..' || isAbsolute(way))
        throw new InputError(`the link ${quote(path)} leaves the pack`);
      if (!statSync(real).isFile()) throw new InputError(`${quote(path)} is not a plain file`);
      gatherer.files[path] = readUpTo(real, gatherer.room);
      gatherer.spend(gatherer.files[path].length);
    }
  };
  await visit('');
  return gatherer.files;
}
