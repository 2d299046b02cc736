import type { PackFiles, TerrainPack } from '../../content/terrain-pack';
import { keysOfFile } from '../file-format';
import { InputError, quote, unlessFaulty } from '../input-error';
import { Keys } from '../keys';
import { decodeText } from '../text';
import { YamlFile } from '../yaml-file';
import { readCreatures } from './creatures';
import { MANIFEST } from './gatherer';
import { MAX_MANIFEST_BYTES } from './limits';
import { LONGEST_SENTENCE, readName, readNamed, readRows, readWords } from './names';
import { Sheets } from './sheets';
import { readTerrain } from './terrains';

const KEYS = ['format', 'name', 'title', 'about', 'terrains', 'creatures'];
export const MANIFEST_NAME = 'pack.yaml';

/** Checks a pack. Any fault is thrown as an InputError, whose message names the manifest's line if it has one. */
export function readPack(files: PackFiles): TerrainPack {
  const path = findManifest(files);
  const bytes = files[path];
  if (bytes.length > MAX_MANIFEST_BYTES)
    throw new InputError(`${quote(path)} is larger than the limit of ${MAX_MANIFEST_BYTES / 1024} kB`);
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const sheets = new Sheets(files, folder);
  try {
    const pack = readManifest(decodeText(bytes), sheets);
    const images = Array.from(sheets.used, ([name, { png }]) => [name, png]);
    return { ...pack, files: { [MANIFEST_NAME]: bytes, ...Object.fromEntries(images) } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path.slice(folder.length)}:${error.line ?? 1}: ${error.message}`);
  }
}

/** The paths of a manifest's images, as far as they can be made out. `readPack` reports its faults. */
export function sheetsNamedIn(manifest: string): Set<string> {
  const paths = unlessFaulty(() => {
    const rows = new Keys(new YamlFile(manifest).root).get('terrains')?.entries() ?? [];
    const fields = rows.flatMap(([, row]) => ['sheet', 'heights'].flatMap((key) => new Keys(row).get(key) ?? []));
    return fields.map((field) => field.text().trim());
  });
  return new Set(paths);
}

/** The least deep, as people zip the folder as often as what is in it. */
function findManifest(files: PackFiles): string {
  const depthOf = (path: string): number => path.split('/').length;
  const [first, second] = Object.keys(files)
    .filter((path) => MANIFEST.test(path))
    .sort((a, b) => depthOf(a) - depthOf(b));
  if (first === undefined) throw new InputError(`it has no ${MANIFEST_NAME}, so it is not a pack`);
  if (second !== undefined && depthOf(second) === depthOf(first))
    throw new InputError(`it holds two packs, ${quote(first)} and ${quote(second)}; give each its own zip or folder`);
  return first;
}

function readManifest(text: string, sheets: Sheets): Omit<TerrainPack, 'files'> {
  const { root } = new YamlFile(text);
  const keys = keysOfFile(root, KEYS, 'the pack');
  const nameField = keys.need('name', 'a pack');
  const name = readName(nameField.text(), nameField, 'pack');
  const rows = readRows(keys.get('terrains'), name, 'terrain');
  const terrains = Array.from(rows, ([terrain, field]) => readTerrain(terrain, field, sheets));
  const creatures = readCreatures(readRows(keys.get('creatures'), name, 'creature'));
  if (terrains.length + creatures.length === 0) root.fail('a pack needs "terrains" or "creatures"');
  return { ...readNamed(name, keys), about: readWords(keys.get('about'), LONGEST_SENTENCE), terrains, creatures };
}
