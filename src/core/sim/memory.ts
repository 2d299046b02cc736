/**
 * A change to a Memory, as pairs of a slot and the bits that flipped there.
 * Flipping is its own inverse, so one delta both applies a turn and takes it back.
 */
export type Delta = Int32Array;

export function flipWords(words: Int32Array, delta: Delta): void {
  for (let i = 0; i < delta.length; i += 2) words[delta[i]] ^= delta[i + 1];
}

/** A run of a Memory's words, one for each thing of some kind. */
export class Bank {
  constructor(
    private readonly memory: Memory,
    readonly first: number,
    readonly length: number,
  ) {}

  get(index: number): number {
    return this.memory.words[this.first + index];
  }

  set(index: number, value: number): void {
    this.memory.write(this.first + index, value);
  }

  holds(slot: number): boolean {
    return slot >= this.first && slot < this.first + this.length;
  }
}

/** An array of integers that records its changes. */
export class Memory {
  readonly words: Int32Array;
  private journal = new Int32Array(64);
  private journalLength = 0;

  constructor(length: number) {
    this.words = new Int32Array(length);
  }

  /** Shares out the words, in order. */
  divide<Name extends string>(lengths: Record<Name, number>): Record<Name, Bank> {
    let first = 0;
    const banks = Object.entries<number>(lengths).map(([name, length]) => {
      first += length;
      return [name, new Bank(this, first - length, length)];
    });
    return Object.fromEntries(banks);
  }

  write(slot: number, value: number): void {
    const flipped = this.words[slot] ^ value;
    if (flipped === 0) return;
    this.words[slot] = value;
    if (this.journalLength === this.journal.length) {
      const longer = new Int32Array(this.journalLength * 2);
      longer.set(this.journal);
      this.journal = longer;
    }
    this.journal[this.journalLength++] = slot;
    this.journal[this.journalLength++] = flipped;
  }

  /** The changes that the next delta will hold, in order. */
  get pending(): Delta {
    return this.journal.subarray(0, this.journalLength);
  }

  /** The changes since the last call. */
  takeDelta(): Delta {
    // For a few words, a loop is far quicker than `slice`.
    const delta = new Int32Array(this.journalLength);
    for (let i = 0; i < delta.length; i++) delta[i] = this.journal[i];
    this.journalLength = 0;
    return delta;
  }

  /** The delta between this and other words of the same length. */
  deltaTo(other: Int32Array): Delta {
    const pairs: number[] = [];
    const { words } = this;
    for (let slot = 0; slot < words.length; slot++) {
      if (words[slot] !== other[slot]) pairs.push(slot, words[slot] ^ other[slot]);
    }
    return Int32Array.from(pairs);
  }
}
