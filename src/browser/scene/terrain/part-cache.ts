import type { Part } from './vertices';

/** Floats: 48 MB, which is more than can be seen, or is built ahead, from one place. */
const MOST_KEPT = 12_000_000;
/** What a part costs even when it is empty. */
const OVERHEAD = 200;

const weightOf = (part?: Part): number => (part ? part.vertices.length + OVERHEAD : 0);

/** Parts that have been built. When they are too many, the oldest are forgotten. */
export class PartCache<Key> {
  private readonly parts = new Map<Key, Part>();
  private kept = 0;

  get(key: Key): Part | undefined {
    return this.parts.get(key);
  }

  set(key: Key, part: Part): Part {
    this.forget(key);
    this.parts.set(key, part);
    this.kept += weightOf(part);
    for (const oldest of this.parts.keys()) {
      if (this.kept <= MOST_KEPT) break;
      this.forget(oldest);
    }
    return part;
  }

  private forget(key: Key): void {
    this.kept -= weightOf(this.parts.get(key));
    this.parts.delete(key);
  }
}
