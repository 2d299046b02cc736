import type { Direction } from './direction';
import type { Cell, Grid } from './grid';
import type { Level } from './level';
import { type Delta, Memory } from './memory';
import type { Tile } from './tile';

export const STATUSES = ['playing', 'won', 'lost'] as const;
export type Status = (typeof STATUSES)[number];

export const NOBODY = -1;

/** Something worked out from the tiles, such as routes. It is no part of the state, and is told when to forget. */
export interface TileCache {
  forget(cell: Cell): void;
}

const TURN = 0;
const HEARTS = 1;
const STATUS = 2;
const PLAYER = 3;
const TILES = 4;

/** All that changes in play, in one Memory: the counters, then a word for each cell, latch, plate and creature. */
export class State {
  readonly grid: Grid;
  /** Read freely; write through `setTile`. */
  readonly tiles: Int32Array;
  readonly caches = new Map<number, TileCache>();
  private readonly memory: Memory;
  private readonly words: Int32Array;
  private readonly firstLatch: number;
  private readonly firstPlate: number;
  private readonly firstCreature: number;
  /** Derived from the creatures' places, and so left out of deltas, which it would treble. */
  private readonly occupants: Int32Array;

  /** The level as placed. `begin` gives a state that is ready to play. */
  constructor(readonly level: Level) {
    this.grid = level.grid;
    this.firstLatch = TILES + level.grid.cellCount;
    this.firstPlate = this.firstLatch + level.doors.length;
    this.firstCreature = this.firstPlate + level.plates.length;
    this.memory = new Memory(this.firstCreature + level.creatures.length);
    this.words = this.memory.words;
    this.tiles = this.words.subarray(TILES, this.firstLatch);
    this.tiles.set(level.tiles);
    this.occupants = new Int32Array(level.grid.cellCount).fill(NOBODY);
    this.hearts = level.hearts;
    this.player = level.start;
    level.doors.forEach((door, index) => {
      if (door.open) this.flipLatch(index);
    });
    level.creatures.forEach(({ at, facing }, creature) => {
      this.setPose(creature, at, facing);
      this.cover(creature, creature);
    });
  }

  get turn(): number {
    return this.words[TURN];
  }
  set turn(turn: number) {
    this.memory.write(TURN, turn);
  }

  get hearts(): number {
    return this.words[HEARTS];
  }
  set hearts(hearts: number) {
    this.memory.write(HEARTS, hearts);
  }

  get status(): Status {
    return STATUSES[this.words[STATUS]];
  }
  set status(status: Status) {
    this.memory.write(STATUS, STATUSES.indexOf(status));
  }

  get player(): Cell {
    return this.words[PLAYER];
  }
  set player(cell: Cell) {
    this.memory.write(PLAYER, cell);
  }

  setTile(cell: Cell, tile: Tile): void {
    this.memory.write(TILES + cell, tile);
    this.forget(cell);
  }

  isLatchOpen(door: number): boolean {
    return this.words[this.firstLatch + door] === 1;
  }

  flipLatch(door: number): void {
    this.memory.write(this.firstLatch + door, this.isLatchOpen(door) ? 0 : 1);
  }

  isPlateDown(plate: number): boolean {
    return this.words[this.firstPlate + plate] === 1;
  }

  setPlateDown(plate: number, down: boolean): void {
    this.memory.write(this.firstPlate + plate, down ? 1 : 0);
  }

  /** The top-left cell of a creature's body. */
  placeOf(creature: number): Cell {
    return this.words[this.firstCreature + creature] >> 2;
  }

  facingOf(creature: number): Direction {
    return (this.words[this.firstCreature + creature] & 3) as Direction;
  }

  /** The creature that covers a cell, or NOBODY. */
  occupant(cell: Cell): number {
    return this.occupants[cell];
  }

  face(creature: number, facing: Direction): void {
    this.setPose(creature, this.placeOf(creature), facing);
  }

  move(creature: number, to: Cell): void {
    this.cover(creature, NOBODY);
    this.setPose(creature, to, this.facingOf(creature));
    this.cover(creature, creature);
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
    for (let i = 0; i < delta.length; i += 2) {
      if (delta[i] >= this.firstCreature) this.cover(delta[i] - this.firstCreature, NOBODY);
    }
    this.memory.flip(delta);
    for (let i = 0; i < delta.length; i += 2) {
      const slot = delta[i];
      if (slot >= this.firstCreature) this.cover(slot - this.firstCreature, slot - this.firstCreature);
      else if (this.isTile(slot)) this.forget(slot - TILES);
    }
  }

  /** The cells whose tiles a delta changes. */
  cellsIn(delta: Delta): Cell[] {
    const cells: Cell[] = [];
    for (let i = 0; i < delta.length; i += 2) if (this.isTile(delta[i])) cells.push(delta[i] - TILES);
    return cells;
  }

  private isTile(slot: number): boolean {
    return slot >= TILES && slot < this.firstLatch;
  }

  private forget(cell: Cell): void {
    for (const cache of this.caches.values()) cache.forget(cell);
  }

  private setPose(creature: number, at: Cell, facing: Direction): void {
    this.memory.write(this.firstCreature + creature, (at << 2) | facing);
  }

  private cover(creature: number, occupant: number): void {
    const { size } = this.level.creatures[creature];
    for (let y = 0, row = this.placeOf(creature); y < size; y++, row += this.grid.stride) {
      for (let x = 0; x < size; x++) this.occupants[row + x] = occupant;
    }
  }
}
