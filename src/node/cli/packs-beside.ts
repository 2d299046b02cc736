import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { PackFiles, TerrainPack } from '../../core/content/terrain-pack';
import type { PackFinder } from '../../core/formats/level-packs';
import { byPack } from '../../core/formats/packs/examples';
import { readPack } from '../../core/formats/packs/read-pack';
import { gatherPack } from './pack-files';

/** As data URLs, since the command is one file. */
const EXAMPLES = byPack(
  import.meta.glob<string>('../../../assets/packs/*/*', { eager: true, query: '?url&inline', import: 'default' }),
);

function exampleFiles(name: string): PackFiles | undefined {
  const files = EXAMPLES.get(name)?.map(([path, url]) => [
    path,
    Buffer.from(url.slice(url.indexOf(',') + 1), 'base64'),
  ]);
  return files && Object.fromEntries(files);
}

/** Looks in a level's folder for a folder, then for a zip, and then among the game's examples. Each is read once. */
export class PacksBeside implements PackFinder {
  /** What has been found, sound or not. */
  readonly gathered = new Map<string, PackFiles>();
  /** The names of those that are not the game's examples. */
  readonly own = new Set<string>();
  /** The paths at which a change could change what is found. */
  readonly paths = new Set<string>();
  private readonly found = new Map<string, Promise<TerrainPack | undefined>>();

  constructor(readonly folder: string) {}

  find(name: string): Promise<TerrainPack | undefined> {
    const pack = this.found.get(name) ?? this.read(name);
    this.found.set(name, pack);
    return pack;
  }

  remedy(name: string): string {
    return `put it beside the level, as ${this.placesOf(name).join(' or ')}`;
  }

  private async read(name: string): Promise<TerrainPack | undefined> {
    const places = this.placesOf(name);
    for (const place of places) this.paths.add(place);
    const place = places.find((each) => existsSync(each));
    if (place) this.own.add(name);
    const files = place ? await gatherPack(place, (path) => this.paths.add(path)) : exampleFiles(name);
    if (files) this.gathered.set(name, files);
    return files && readPack(files);
  }

  private placesOf(name: string): string[] {
    return [`${name}/`, `${name}.zip`].map((place) => join(this.folder, place));
  }
}
