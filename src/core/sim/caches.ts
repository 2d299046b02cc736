import type { Cell } from './grid';

/** Something worked out from the tiles, such as routes. It is no part of the state, and is told when to forget. */
export interface TileCache {
  /** `flipped` holds the bits of the tile that changed. */
  forget(cell: Cell, flipped: number): void;
}

type Class<Instance> = abstract new (...parameters: never[]) => Instance;

/** One state's caches, by class and by a key of the class's choosing. */
export class Caches {
  private readonly byClass = new Map<Class<TileCache>, Map<number, TileCache>>();
  private readonly all: TileCache[] = [];
  /** A crowd asks for the same one over and over. */
  private last?: { type: Class<TileCache>; key: number; cache: TileCache };

  get<Cache extends TileCache>(type: Class<Cache>, key: number): Cache | undefined {
    if (this.last?.key === key && this.last.type === type) return this.last.cache as Cache;
    const cache = this.byClass.get(type)?.get(key);
    this.last = cache && { type, key, cache };
    return cache as Cache | undefined;
  }

  add<Cache extends TileCache>(type: Class<Cache>, key: number, cache: Cache): Cache {
    this.byClass.set(type, (this.byClass.get(type) ?? new Map()).set(key, cache));
    this.all.push(cache);
    return cache;
  }

  forget(cell: Cell, flipped: number): void {
    for (const cache of this.all) cache.forget(cell, flipped);
  }
}
