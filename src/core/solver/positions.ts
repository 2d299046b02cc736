import type { Delta } from '../sim/memory';
import { scramble } from '../sim/scramble';
import { type State, TURN_SLOT } from '../sim/state';
import { IntList } from './int-list';

const EMPTY = -1;

/**
 * Every position met in a search, each stored once as the words in which it differs from the first. Of the turn it
 * keeps only the phase that creatures heed, or waiting would make endless positions. Equal hashes are not trusted:
 * the words are compared, so that "no win" is a proof.
 */
export class Positions {
  count = 0;
  private readonly root: Int32Array;
  private readonly period: number;
  /** Pairs of a slot and its word, for one position after another. */
  private readonly pairs = new IntList();
  private readonly starts = new IntList();
  private readonly hashes = new IntList();
  private table = new Int32Array(1024).fill(EMPTY);
  /** The position that the state was last put in. */
  private current = 0;
  private readonly stamps: Int32Array;
  private stamp = 0;
  private readonly change = new IntList();

  /** The state as it stands becomes position 0. */
  constructor(private readonly state: State) {
    const periods = new Set(state.level.creatures.map(({ mover }) => mover?.period ?? 1));
    this.period = [...periods].reduce((product, period) => product * period, 1);
    state.flip(Int32Array.of(TURN_SLOT, state.turn ^ (state.turn % this.period)));
    this.root = state.words.slice();
    this.stamps = new Int32Array(state.words.length);
    this.starts.push(0);
    this.starts.push(0);
    this.enter(0);
  }

  get bytes(): number {
    return 4 * (this.pairs.items.length + this.starts.items.length + this.hashes.items.length + this.table.length);
  }

  /** The number of the position that some deltas have led to from the current one. A new one gets the next. */
  identify(deltas: readonly Delta[]): number {
    const { pairs, starts } = this;
    const first = pairs.length;
    this.stamp++;
    let hash = 0;
    for (let i = starts.items[this.current]; i < starts.items[this.current + 1]; i += 2)
      hash += this.note(pairs.items[i]);
    for (const delta of deltas) for (let i = 0; i < delta.length; i += 2) hash += this.note(delta[i]);
    hash |= 0;

    const mask = this.table.length - 1;
    for (let probe = hash & mask; this.table[probe] !== EMPTY; probe = (probe + 1) & mask) {
      const known = this.table[probe];
      if (this.hashes.items[known] !== hash || !this.matches(known, pairs.length - first)) continue;
      pairs.length = first;
      return known;
    }
    starts.push(pairs.length);
    return this.enter(hash);
  }

  /** Puts the state in a position, touching only the words that differ, so that most of its caches last. */
  restore(position: number): void {
    const { change, root, stamps } = this;
    const { words } = this.state;
    const [pairs, starts] = [this.pairs.items, this.starts.items];
    const stamp = ++this.stamp;
    change.length = 0;
    for (let i = starts[position]; i < starts[position + 1]; i += 2) {
      stamps[pairs[i]] = stamp;
      this.alter(pairs[i], words[pairs[i]] ^ pairs[i + 1]);
    }
    for (let i = starts[this.current]; i < starts[this.current + 1]; i += 2) {
      if (stamps[pairs[i]] !== stamp) this.alter(pairs[i], words[pairs[i]] ^ root[pairs[i]]);
    }
    this.state.flip(change.items.subarray(0, change.length));
    this.current = position;
  }

  /** A hash of some bits of a position's words: those in each slot's mask. */
  digest(position: number, masks: Int32Array): number {
    const [pairs, starts] = [this.pairs.items, this.starts.items];
    let hash = 0;
    for (let i = starts[position]; i < starts[position + 1]; i += 2) {
      const flipped = (pairs[i + 1] ^ this.root[pairs[i]]) & masks[pairs[i]];
      if (flipped !== 0) hash = (hash + mix(pairs[i], flipped)) | 0;
    }
    return hash;
  }

  private alter(slot: number, flipped: number): void {
    if (flipped === 0) return;
    this.change.push(slot);
    this.change.push(flipped);
  }

  private wordAt(slot: number): number {
    return slot === TURN_SLOT ? this.state.turn % this.period : this.state.words[slot];
  }

  /** Adds a slot to the position being read, if it differs from the first, and returns its share of the hash. */
  private note(slot: number): number {
    const word = this.wordAt(slot);
    if (this.stamps[slot] === this.stamp || word === this.root[slot]) return 0;
    this.stamps[slot] = this.stamp;
    this.pairs.push(slot);
    this.pairs.push(word);
    return mix(slot, word);
  }

  private matches(position: number, length: number): boolean {
    const [pairs, first] = [this.pairs.items, this.starts.items[position]];
    if (this.starts.items[position + 1] - first !== length) return false;
    for (let i = first; i < first + length; i += 2) if (this.wordAt(pairs[i]) !== pairs[i + 1]) return false;
    return true;
  }

  private enter(hash: number): number {
    this.hashes.push(hash);
    if (this.count * 2 > this.table.length) {
      this.table = new Int32Array(this.table.length * 2).fill(EMPTY);
      for (let position = 0; position < this.count; position++) this.index(position);
    }
    this.index(this.count);
    return this.count++;
  }

  private index(position: number): void {
    const mask = this.table.length - 1;
    let probe = this.hashes.items[position] & mask;
    while (this.table[probe] !== EMPTY) probe = (probe + 1) & mask;
    this.table[probe] = position;
  }
}

const mix = (slot: number, word: number): number => scramble(Math.imul(slot, 0x9e3779b1) + scramble(word));
