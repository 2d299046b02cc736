import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type InputError, unlessFaulty } from '../../core/formats/input-error';
import { Keys } from '../../core/formats/keys';
import { MANIFEST } from '../../core/formats/packs/gatherer';
import { levelsIn } from '../../core/formats/sharing/levels-in';
import { YamlFile } from '../../core/formats/yaml-file';
import { readText } from './files';
import { unreadable } from './unreadable';

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The files named, and the YAML files at any depth of the folders named but packs' manifests, each once. */
export function findLevelFiles(paths: readonly string[], report: (path: string, error: InputError) => void): string[] {
  const seen = new Set<string>();
  const visit = (path: string, isWanted: boolean): string[] => {
    try {
      const stats = statSync(path);
      if (!isWanted && !stats.isDirectory()) return [];
      const identity = stats.isFIFO() ? path : realpathSync(path);
      if (seen.has(identity)) return [];
      seen.add(identity);
      if (!stats.isDirectory()) return [path];
      const names = readdirSync(path).filter((name) => !name.startsWith('.') && name !== 'node_modules');
      return names
        .sort(byName)
        .flatMap((name) => visit(join(path, name), /\.ya?ml$/i.test(name) && !isManifest(join(path, name))));
    } catch (error) {
      const isDeadLink = !isWanted && (error as NodeJS.ErrnoException).code === 'ENOENT';
      if (!isDeadLink) report(path, unreadable(error));
      return [];
    }
  };
  return paths.flatMap((path) => visit(path, true));
}

/** A level or a campaign may have a manifest's name too. */
const isManifest = (path: string): boolean =>
  MANIFEST.test(basename(path)) && !unlessFaulty(() => hasMap(levelsIn(readText(path))[0].text));

const hasMap = (level: string): boolean => new Keys(new YamlFile(level).root).names.includes('map');
