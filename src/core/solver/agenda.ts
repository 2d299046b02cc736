import { IntList } from './int-list';

/** A queue by small whole-number priority, least first. Among equals the newest comes first, which dives for a goal. */
export class Agenda {
  size = 0;
  private readonly buckets: (IntList | undefined)[] = [];
  private least = 0;

  /** The priority of the item that was last taken. */
  get priority(): number {
    return this.least;
  }

  add(item: number, priority: number): void {
    while (this.buckets.length <= priority) this.buckets.push(undefined);
    this.buckets[priority] ??= new IntList();
    this.buckets[priority].push(item);
    this.least = Math.min(this.least, priority);
    this.size++;
  }

  /** It must not be empty. */
  take(): number {
    for (;;) {
      const bucket = this.buckets[this.least];
      if (bucket?.length) {
        this.size--;
        return bucket.pop();
      }
      this.least++;
    }
  }
}
