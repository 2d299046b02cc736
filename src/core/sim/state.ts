import { Bodies } from './bodies';
import { Caches } from './caches';
import type { Cell, Grid } from './grid';
import type { Level } from './level';
import { type Bank, type Delta, flipWords, Memory } from './memory';
import { mostOf, STOCKS, type Stock } from './pack';
import type { Tile } from './tile';

export const STATUSES = ['playing', 'won', 'lost'] as const;
export type Status = (typeof STATUSES)[number];

/** The bits of a latch. */
export const OPEN = 1;
export const LOCKED = 2;

/** A bomb goes off at the end of this many turns, that of the throw included. */
export const FUSE = 3;

/** Saves know the counters by these numbers: add new ones at the end. */
const [TURN, HEARTS, STATUS, PLAYER, RECOVERING, HELD] = [0, 1, 2, 3, 4, 5];
/** The counters come first in the memory. */
export const TURN_SLOT = TURN;
export const HEARTS_SLOT = HEARTS;
export const STATUS_SLOT = STATUS;
export const PLAYER_SLOT = PLAYER;

export type BankName =
  'counters' | 'pack' | 'fuses' | 'latches' | 'plates' | 'timers' | 'taken' | 'tiles' | 'poses' | 'vitals';

/** All that changes in play, in one Memory. */
export class State {
  readonly grid: Grid;
  readonly caches = new Caches();
  /** Read freely; write through `setTile`. */
  readonly tiles: Int32Array;
  readonly bodies: Bodies;
  /** The whole state, to be read only. `flip` is the one way to change it wholesale. */
  readonly words: Int32Array;
  readonly banks: Readonly<Record<BankName, Bank>>;
  /** The cell of the bomb that goes off in so many more turns, or 0. */
  readonly fuses: Bank;
  readonly latches: Bank;
  /** 1 for a plate that is down. */
  readonly plates: Bank;
  /** The turns that each button has left. */
  readonly timers: Bank;
  /** 1 for an item that has been picked up. */
  readonly taken: Bank;
  private readonly counters: Bank;
  private readonly tileBank: Bank;
  private readonly memory: Memory;

  /** The level as placed. `begin` gives a state that is ready to play. */
  constructor(readonly level: Level) {
    const { grid, doors, trapdoors, plates, buttons, items, creatures } = level;
    const lengths = {
      counters: HELD + 1,
      pack: STOCKS.length,
      fuses: FUSE,
      latches: doors.length + trapdoors.length,
      plates: plates.length,
      timers: buttons.length,
      taken: items.length,
      tiles: grid.cellCount,
      poses: creatures.length,
      vitals: creatures.length,
    };
    this.grid = grid;
    this.memory = new Memory(Object.values(lengths).reduce((sum, length) => sum + length));
    this.words = this.memory.words;
    this.banks = this.memory.divide(lengths);
    ({ counters: this.counters, fuses: this.fuses, latches: this.latches, plates: this.plates } = this.banks);
    ({ timers: this.timers, taken: this.taken, tiles: this.tileBank } = this.banks);
    this.tiles = this.words.subarray(this.tileBank.first, this.tileBank.first + grid.cellCount);
    this.tiles.set(level.tiles);
    this.bodies = new Bodies(this, this.banks.poses, this.banks.vitals);

    this.hearts = level.hearts - level.wounds;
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
    return this.banks.pack.get(STOCKS.indexOf(stock));
  }

  gain(stock: Stock, amount: number): void {
    this.banks.pack.set(STOCKS.indexOf(stock), Math.min(mostOf(stock), this.count(stock) + amount));
  }

  setTile(cell: Cell, tile: Tile): void {
    const flipped = this.tiles[cell] ^ tile;
    this.tileBank.set(cell, tile);
    if (flipped !== 0) this.caches.forget(cell, flipped);
  }

  /** The changes of the turn so far. */
  get pending(): Delta {
    return this.memory.pending;
  }

  /** The changes since the last call. */
  takeDelta(): Delta {
    return this.memory.takeDelta();
  }

  /** The delta that makes this state equal to another of the same level. */
  deltaTo(other: Pick<State, 'words'>): Delta {
    return this.memory.deltaTo(other.words);
  }

  /** Takes back the delta that led here, or applies again one that was taken back. */
  flip(delta: Delta): void {
    this.bodies.liftAll(delta);
    flipWords(this.words, delta);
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
