import { signal } from '@preact/signals';
import type { PackFiles, TerrainPack } from '../../../core/content/terrain-pack';
import { describeError } from '../../../core/formats/input-error';
import type { PackFinder } from '../../../core/formats/level-packs';
import { PACK_STORE } from '../../storage/pack-store';
import type { Offering, PackListing, PackShelf } from '../../ui/packs/shelf';
import { EXAMPLE_NAMES, fetchExample } from './examples';

/** Most levels name no pack, so the reader is fetched when one does. */
const readPack = async (files: PackFiles): Promise<TerrainPack> => (await import('./reader')).readPack(files);

/** The packs in this browser. One that is installed hides an example of the same name. */
class PackLibrary implements PackFinder, PackShelf {
  readonly listings = signal<readonly PackListing[]>([]);
  /** Installed while storage failed. They last until the page closes. */
  private readonly stranded = new Map<string, PackFiles>();
  private readonly examples = new Map<string, TerrainPack>();
  private refreshes = 0;

  async find(name: string): Promise<TerrainPack | undefined> {
    const files = this.stranded.get(name) ?? (await PACK_STORE.read(name).catch(() => undefined));
    return files ? readPack(files) : this.example(name);
  }

  remedy(name: string): string {
    return `ask its author for ${name}.zip, and drop that on this page`;
  }

  /** Reads every pack, and gives those that are sound. A slow reading does not come back over a later one. */
  async refresh(): Promise<TerrainPack[]> {
    const serial = ++this.refreshes;
    const installed = await this.installed();
    const listings = [...new Set([...EXAMPLE_NAMES, ...installed])].sort().map(async (name): Promise<PackListing> => {
      const listing = { name, isInstalled: installed.includes(name) };
      return this.find(name).then(
        (pack) => ({ ...listing, pack }),
        (error) => ({ ...listing, fault: describeError(name, error) }),
      );
    });
    const all = await Promise.all(listings);
    if (serial === this.refreshes) this.listings.value = all;
    return all.flatMap(({ pack }) => pack ?? []);
  }

  async install(offering: Offering): Promise<string> {
    const { filesOf } = await import('./reader');
    const { name, title, files } = await readPack(await filesOf(offering));
    const isNew = ![...EXAMPLE_NAMES, ...(await this.installed())].includes(name);
    this.stranded.delete(name);
    await PACK_STORE.write(name, files).catch(() => this.stranded.set(name, files));
    await this.refresh();
    if (this.stranded.has(name)) return `“${title}” cannot be stored, so it lasts only until this page closes.`;
    return isNew ? `Installed “${title}”.` : `Installed “${title}” in place of the earlier ${name}.`;
  }

  async remove(name: string): Promise<void> {
    this.stranded.delete(name);
    await PACK_STORE.remove(name).catch(() => {});
    await this.refresh();
  }

  private async installed(): Promise<string[]> {
    return [...this.stranded.keys(), ...(await PACK_STORE.names().catch(() => []))];
  }

  private async example(name: string): Promise<TerrainPack | undefined> {
    const files = this.examples.has(name) ? undefined : await fetchExample(name);
    if (files) this.examples.set(name, await readPack(files));
    return this.examples.get(name);
  }
}

export const PACKS = new PackLibrary();
