/** Floats: 48 MB, which is more than can be seen, or is built ahead, from one place. */
const MOST_KEPT = 12_000_000;

/** Stonework that has been built. When there is too much, the oldest is forgotten. */
export class Cache<Key, Built> {
  private readonly entries = new Map<Key, Built>();
  private kept = 0;

  /** `floatsIn` counts all that an entry keeps alive. */
  constructor(private readonly floatsIn: (built: Built, key: Key) => number) {}

  get(key: Key): Built | undefined {
    return this.entries.get(key);
  }

  set(key: Key, built: Built): Built {
    this.forget(key);
    this.entries.set(key, built);
    this.kept += this.floatsIn(built, key);
    for (const oldest of this.entries.keys()) {
      if (this.kept <= MOST_KEPT) break;
      this.forget(oldest);
    }
    return built;
  }

  private forget(key: Key): void {
    const built = this.entries.get(key);
    if (built) this.kept -= this.floatsIn(built, key);
    this.entries.delete(key);
  }
}
