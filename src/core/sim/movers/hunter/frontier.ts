import type { Cell } from '../../grid';

/** More than the dearest step, so that the queue can be a ring of buckets, one for each cost. */
const BUCKETS = 128;

/** The places that a flood has yet to expand, by cost. One that is queued again leaves a stale copy behind. */
export class Frontier {
  count = 0;
  /** The buckets, end to end, each with room for `1 << shift` places. `makeRoom` may replace it. */
  places = new Int32Array(BUCKETS << 5);
  private shift = 5;
  private readonly lengths = new Int32Array(BUCKETS);

  /** Where the places of one cost start, and end, in `places`. */
  start(cost: number): number {
    return (cost & (BUCKETS - 1)) << this.shift;
  }

  end(cost: number): number {
    return this.start(cost) + this.lengths[cost & (BUCKETS - 1)];
  }

  /** Call after writing places straight into a bucket. At its start, this empties it. */
  endAt(cost: number, end: number): void {
    this.count += end - this.end(cost);
    this.lengths[cost & (BUCKETS - 1)] = end - this.start(cost);
  }

  add(place: Cell, cost: number): void {
    this.makeRoom(1);
    const end = this.end(cost);
    this.places[end] = place;
    this.endAt(cost, end + 1);
  }

  clear(): void {
    if (this.count > 0) this.lengths.fill(0);
    this.count = 0;
  }

  /** After this, any bucket can take so many more. */
  makeRoom(more: number): void {
    while (this.count + more >= 1 << this.shift) {
      const wider = new Int32Array(this.places.length * 2);
      for (let cost = 0; cost < BUCKETS; cost++)
        wider.set(this.places.subarray(this.start(cost), this.end(cost)), this.start(cost) * 2);
      this.places = wider;
      this.shift++;
    }
  }
}
