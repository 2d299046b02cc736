import { Census } from './census';
import type { Heading } from './direction';
import type { Cell } from './grid';
import type { Bank, Delta } from './memory';
import type { State } from './state';
import { FIXED } from './tile';

export const NOBODY = -1;

/** A pose is `place << 4 | ASLEEP | facing`, or ABSENT for one that is dead or not yet born. */
const ABSENT = 0;
const FACING = 7;
const ASLEEP = 8;
const PLACE_SHIFT = 4;
/** Vitals are `memo << 16 | wounds`. */
const WOUNDS = 0xffff;
const MEMO_SHIFT = 16;

/** Where a pose puts a body; 0, which is no cell of a map, for one that is absent. */
export const placeIn = (pose: number): Cell => pose >> PLACE_SHIFT;

/** The creatures' share of the state. Each cell of a body that bends or grows is a creature here: a part. */
export class Bodies {
  /** These two follow from the poses, and so are left out of deltas, which they would treble. */
  readonly census: Census;
  private readonly occupants: Int32Array;
  /** The pose under which each is entered in them. */
  private readonly entered: Int32Array;

  constructor(
    private readonly state: State,
    readonly poses: Bank,
    readonly vitals: Bank,
  ) {
    const { creatures, grid } = state.level;
    this.census = new Census(creatures);
    this.occupants = new Int32Array(grid.cellCount).fill(NOBODY);
    this.entered = new Int32Array(creatures.length);
    creatures.forEach(({ at, facing, asleep }, creature) => {
      if (at !== undefined) this.put(creature, at, facing, asleep);
    });
  }

  isPresent(creature: number): boolean {
    return this.poses.get(creature) !== ABSENT;
  }

  isAsleep(creature: number): boolean {
    return (this.poses.get(creature) & ASLEEP) !== 0;
  }

  /** The top-left cell of a creature's body. */
  placeOf(creature: number): Cell {
    return this.poses.get(creature) >> PLACE_SHIFT;
  }

  facingOf(creature: number): Heading {
    return (this.poses.get(creature) & FACING) as Heading;
  }

  woundsOf(creature: number): number {
    return this.vitals.get(creature) & WOUNDS;
  }

  /** A small number that its way of moving keeps between turns. */
  memoOf(creature: number): number {
    return this.vitals.get(creature) >> MEMO_SHIFT;
  }

  /** The creature or part that covers a cell, or NOBODY. */
  occupant(cell: Cell): number {
    return this.occupants[cell];
  }

  /** Those of its parts that are present, in order. Its young are not parts. */
  partsOf(creature: number): number[] {
    const { creatures } = this.state.level;
    const present: number[] = [];
    for (let part = creature + 1; part <= creature + creatures[creature].parts; part++) {
      if (this.isPresent(part) && creatures[part].kind.part) present.push(part);
    }
    return present;
  }

  /** Every cell that it and its parts take up. */
  cellsOf(creature: number): Cell[] {
    const { level, grid } = this.state;
    const solid = [creature, ...this.partsOf(creature)].filter((each) => level.creatures[each].kind.part !== 'ghost');
    return solid.flatMap((each) => grid.square(this.placeOf(each), level.creatures[each].size));
  }

  setWounds(creature: number, wounds: number): void {
    this.vitals.set(creature, (this.memoOf(creature) << MEMO_SHIFT) | wounds);
  }

  setMemo(creature: number, memo: number): void {
    this.vitals.set(creature, (memo << MEMO_SHIFT) | this.woundsOf(creature));
  }

  face(creature: number, facing: Heading): void {
    this.poses.set(creature, (this.poses.get(creature) & ~FACING) | facing);
  }

  /** For one that is awake and not rooted. */
  move(creature: number, to: Cell, facing: Heading): void {
    this.cover(creature, this.placeOf(creature), NOBODY);
    this.entered[creature] = (to << PLACE_SHIFT) | facing;
    this.poses.set(creature, this.entered[creature]);
    this.cover(creature, to, creature);
  }

  put(creature: number, at: Cell, facing: Heading, isAsleep = false): void {
    this.repose(creature, (at << PLACE_SHIFT) | (isAsleep ? ASLEEP : 0) | facing);
  }

  setAsleep(creature: number, isAsleep: boolean): void {
    for (const each of [creature, ...this.partsOf(creature)]) {
      this.put(each, this.placeOf(each), this.facingOf(each), isAsleep);
    }
  }

  remove(creature: number): void {
    this.repose(creature, ABSENT);
    this.vitals.set(creature, 0);
  }

  /** Before a delta is flipped: takes those that it touches off the map, so that none is erased by another. */
  liftAll(delta: Delta): void {
    for (let i = 0; i < delta.length; i += 2) {
      if (this.poses.holds(delta[i])) this.lift(delta[i] - this.poses.first);
    }
  }

  placeAll(delta: Delta): void {
    for (let i = 0; i < delta.length; i += 2) {
      if (this.poses.holds(delta[i])) this.place(delta[i] - this.poses.first);
    }
  }

  private repose(creature: number, pose: number): void {
    this.markFixed(creature, 0);
    this.lift(creature);
    this.poses.set(creature, pose);
    this.place(creature);
    this.markFixed(creature, FIXED);
  }

  private lift(creature: number): void {
    const pose = this.entered[creature];
    if (pose !== ABSENT) this.cover(creature, pose >> PLACE_SHIFT, NOBODY);
  }

  private place(creature: number): void {
    const [was, pose] = [this.entered[creature], this.poses.get(creature)];
    this.entered[creature] = pose;
    if (pose !== ABSENT) this.cover(creature, pose >> PLACE_SHIFT, creature);
    if (was !== ABSENT && pose !== ABSENT && !((was ^ pose) & ASLEEP)) return;
    if (was !== ABSENT) this.census.remove(creature, (was & ASLEEP) !== 0);
    if (pose !== ABSENT) this.census.add(creature, (pose & ASLEEP) !== 0);
  }

  private markFixed(creature: number, bit: number): void {
    const { state } = this;
    const { kind, size } = state.level.creatures[creature];
    if (!this.isPresent(creature) || kind.part === 'ghost' || !(kind.rooted || this.isAsleep(creature))) return;
    for (const cell of state.grid.square(this.placeOf(creature), size)) {
      state.setTile(cell, (state.tiles[cell] & ~FIXED) | bit);
    }
  }

  private cover(creature: number, place: Cell, occupant: number): void {
    const { level, grid } = this.state;
    const { size, kind } = level.creatures[creature];
    if (kind.part === 'ghost') return;
    for (let y = 0, row = place; y < size; y++, row += grid.stride) {
      for (let x = 0; x < size; x++) this.occupants[row + x] = occupant;
    }
  }
}
