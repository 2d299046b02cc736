import type { ReadonlySignal } from '@preact/signals';
import type { TerrainPack } from '../../../core/content/terrain-pack';

/** A zip, or the files of a folder by their paths. */
export type Offering = Blob | Iterable<readonly [path: string, blob: Blob]>;

export interface PackListing {
  readonly name: string;
  /** Otherwise it comes with the game. */
  readonly isInstalled: boolean;
  readonly pack?: TerrainPack;
  /** Why it cannot be read. */
  readonly fault?: string;
}

export interface PackShelf {
  /** As of the last `refresh`. */
  readonly listings: ReadonlySignal<readonly PackListing[]>;
  /** Gives all the sound packs, which is what `parseLevel` takes. */
  refresh(): Promise<TerrainPack[]>;
  /** Returns what to tell the player. A faulty pack is thrown as an InputError, and changes nothing. */
  install(offering: Offering): Promise<string>;
  remove(name: string): Promise<void>;
}
