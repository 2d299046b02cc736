import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { skipN } from 'pure-rand/utils/skipN';
import { scramble } from '../sim/scramble';

/** The generator's first draws follow its seed too closely. */
const WARM_UP = 8;

/** All of the generator's chance. It deals in whole numbers only, so a seed gives the same floor on every machine. */
export class Dice {
  private readonly stream;

  constructor(seed: string) {
    this.stream = xoroshiro128plus(
      [...seed].reduce((hash, letter) => scramble(hash + (letter.codePointAt(0) ?? 0)), 1),
    );
    skipN(this.stream, WARM_UP);
  }

  below(limit: number): number {
    return uniformInt(this.stream, 0, limit - 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    let left = this.below(items.reduce((sum, item) => sum + weightOf(item), 0));
    for (const item of items) {
      left -= weightOf(item);
      if (left < 0) return item;
    }
    throw new RangeError('a weight is not a whole number');
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }
}
