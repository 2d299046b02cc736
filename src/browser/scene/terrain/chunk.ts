import { PartMesh } from './part-mesh';
import type { Part } from './vertices';

export const CHUNK_SIDE = 64;
/** Floats: 48 MB, which is more than can be seen, or is built ahead, from one place. */
const MOST_KEPT = 12_000_000;

/** The parts that have been built for one mesh. When they are too many, the oldest are forgotten. */
export class Chunk<Key = number> extends PartMesh {
  private readonly parts = new Map<Key, Part>();
  private kept = 0;

  get(key: Key): Part | undefined {
    return this.parts.get(key);
  }

  set(key: Key, part: Part): Part {
    this.forget(key);
    this.parts.set(key, part);
    this.kept += part.vertices.length;
    for (const oldest of this.parts.keys()) {
      if (this.kept <= MOST_KEPT) break;
      this.forget(oldest);
    }
    return part;
  }

  private forget(key: Key): void {
    this.kept -= this.parts.get(key)?.vertices.length ?? 0;
    this.parts.delete(key);
  }
}
