import { Bodies } from './bodies';
import { Caches } from './caches';
import type { Cell, Grid } from './grid';
import type { Level } from './level';
import { Bank, type Delta, Memory } from './memory';
import { mostOf, STOCKS, type Stock } from './pack';
import type { Tile } from './tile';

export const STATUSES = ['playing', 'won', 'lost'] as const;
export type Status = (typeof STATUSES)[number];

/** The bits of a latch. */
export const OPEN = 1;
export const LOCKED = 2;

/** A bomb goes off at the end of this many turns, that of the throw included. */
export const FUSE = 3;

const [TURN, HEARTS, STATUS, PLAYER, RECOVERING, HELD, PACK] = [0, 1, 2, 3, 4, 5, 6];

/** All that changes in play, in one Memory. */
export class State {
  readonly grid: Grid;
  readonly caches = new Caches();
  /** Read freely; write through `setTile`. */
  readonly tiles: Int32Array;
  readonly bodies: Bodies;
  /** The turn and all that is the player's own; the accessors below name them. */
  readonly counters: Bank;
  /** The cell of the bomb that goes off in so many more turns, or 0. */
  readonly fuses: Bank;
  readonly latches: Bank;
  /** 1 for a plate that is down. */
  readonly plates: Bank;
  /** The turns that each button has left. */
  readonly timers: Bank;
  /** 1 for an item that has been picked up. */
  readonly taken: Bank;
  private readonly tileBank: Bank;
  private readonly memory: Memory;

  /** The level as placed. `begin` gives a state that is ready to play. */
  constructor(readonly level: Level) {
    const { grid, doors, trapdoors, plates, buttons, items, creatures } = level;
    const lengths = [
      PACK + STOCKS.length,
      FUSE,
      doors.length + trapdoors.length,
      plates.length,
      buttons.length,
      items.length,
      grid.cellCount,
      creatures.length,
      creatures.length,
    ];
    const startOf = (bank: number): number => lengths.slice(0, bank).reduce((sum, length) => sum + length, 0);
    this.grid = grid;
    this.memory = new Memory(startOf(lengths.length));
    const banks = lengths.map((length, bank) => new Bank(this.memory, startOf(bank), length));
    [this.counters, this.fuses, this.latches, this.plates, this.timers, this.taken, this.tileBank] = banks;
    this.tiles = this.memory.words.subarray(this.tileBank.first, this.tileBank.first + grid.cellCount);
    this.tiles.set(level.tiles);
    this.bodies = new Bodies(this, banks[7], banks[8]);

    this.hearts = level.hearts;
    this.player = level.start;
    for (const stock of STOCKS) this.gain(stock, level.pack[stock]);
    [...doors, ...trapdoors].forEach(({ open }, latch) => {
      this.latches.set(latch, (open ? OPEN : 0) | (doors[latch]?.locked ? LOCKED : 0));
    });
  }

  get turn(): number {
    return this.counters.get(TURN);
  }
  set turn(turn: number) {
    this.counters.set(TURN, turn);
  }

  get hearts(): number {
    return this.counters.get(HEARTS);
  }
  set hearts(hearts: number) {
    this.counters.set(HEARTS, hearts);
  }

  get status(): Status {
    return STATUSES[this.counters.get(STATUS)];
  }
  set status(status: Status) {
    this.counters.set(STATUS, STATUSES.indexOf(status));
  }

  get player(): Cell {
    return this.counters.get(PLAYER);
  }
  set player(cell: Cell) {
    this.counters.set(PLAYER, cell);
  }

  /** The last command was a swing of the sword. */
  get isRecovering(): boolean {
    return this.counters.get(RECOVERING) === 1;
  }
  set isRecovering(isRecovering: boolean) {
    this.counters.set(RECOVERING, Number(isRecovering));
  }

  /** While above 0 the player cannot step. It falls at the end of each turn. */
  get held(): number {
    return this.counters.get(HELD);
  }
  set held(turns: number) {
    this.counters.set(HELD, turns);
  }

  count(stock: Stock): number {
    return this.counters.get(PACK + STOCKS.indexOf(stock));
  }

  gain(stock: Stock, amount: number): void {
    this.counters.set(PACK + STOCKS.indexOf(stock), Math.min(mostOf(stock), this.count(stock) + amount));
  }

  setTile(cell: Cell, tile: Tile): void {
    const flipped = this.tiles[cell] ^ tile;
    this.tileBank.set(cell, tile);
    if (flipped !== 0) this.caches.forget(cell, flipped);
  }

  /** The changes since the last call. */
  takeDelta(): Delta {
    return this.memory.takeDelta();
  }

  /** The delta that makes this state equal to another of the same level. */
  deltaTo(other: State): Delta {
    return this.memory.deltaTo(other.memory);
  }

  /** Takes back the delta that led here, or applies again one that was taken back. */
  flip(delta: Delta): void {
    this.bodies.liftAll(delta);
    this.memory.flip(delta);
    this.bodies.placeAll(delta);
    for (let i = 0; i < delta.length; i += 2) {
      if (this.tileBank.holds(delta[i])) this.caches.forget(delta[i] - this.tileBank.first, delta[i + 1]);
    }
  }

  /** The cells whose tiles a delta changes. */
  cellsIn(delta: Delta): Cell[] {
    const cells: Cell[] = [];
    for (let i = 0; i < delta.length; i += 2) {
      if (this.tileBank.holds(delta[i])) cells.push(delta[i] - this.tileBank.first);
    }
    return cells;
  }
}
