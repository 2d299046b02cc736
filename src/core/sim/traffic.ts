import { NOBODY } from './bodies';
import { deedOf, headingOf, STEP } from './choice';
import { type Heading, precedes } from './direction';
import type { Cell } from './grid';
import type { Proceedings } from './proceedings';
import type { State } from './state';
import { obstacleStrength, smashed } from './tile';
import { tread } from './traps';

const CONTESTED = -2;
/** In `obstructions`: the creature is not going anywhere this turn. */
const BONKS = -1;
const GIVES_WAY = -2;

/** Settles the steps that creatures chose together, with no order among them. */
export class Traffic {
  /** For each cell: NOBODY, the one creature that holds the claim to it, or CONTESTED. Empty between turns. */
  private readonly claimants: Int32Array;
  /** For each creature: how many of the cells that it claims still hold another. */
  private readonly obstructions: Int32Array;
  /** For each stepper: its first claimed cell, and the stride to the others. */
  private readonly firstClaims: Int32Array;
  private readonly claimStrides: Int32Array;

  constructor(
    private readonly state: State,
    private readonly choices: Int32Array,
  ) {
    const count = state.level.creatures.length;
    this.claimants = new Int32Array(state.grid.cellCount).fill(NOBODY);
    this.obstructions = new Int32Array(count);
    this.firstClaims = new Int32Array(count);
    this.claimStrides = new Int32Array(count);
  }

  /** Returns those that moved. */
  settle(turn: Proceedings, steppers: readonly number[]): number[] {
    for (const creature of steppers) this.claim(creature);
    const free: number[] = [];
    for (const creature of steppers) {
      this.obstructions[creature] = this.countObstructions(creature);
      if (this.obstructions[creature] === 0) free.push(creature);
    }

    // Each move frees those that waited on it, so a queue advances as one and a ring never starts.
    for (const creature of free) this.advance(turn, creature, free);

    for (const creature of steppers) {
      for (let i = 0; i < this.sizeOf(creature); i++) this.claimants[this.claimed(creature, i)] = NOBODY;
      if (this.obstructions[creature] !== 0) this.hold(turn, creature);
    }
    return free;
  }

  private sizeOf(creature: number): number {
    return this.state.level.creatures[creature].size;
  }

  private wayOf(creature: number): Heading {
    return headingOf(this.choices[creature]);
  }

  private claimed(creature: number, index: number): Cell {
    return this.firstClaims[creature] + index * this.claimStrides[creature];
  }

  private claim(creature: number): void {
    const { grid, bodies } = this.state;
    const size = this.sizeOf(creature);
    const way = this.wayOf(creature);
    this.firstClaims[creature] = grid.next(grid.edge(bodies.placeOf(creature), size, way), way);
    this.claimStrides[creature] = grid.along(way);
    for (let i = 0; i < size; i++) {
      const cell = this.claimed(creature, i);
      this.claimants[cell] = this.claimants[cell] === NOBODY ? creature : this.contest(creature, this.claimants[cell]);
    }
  }

  private contest(creature: number, rival: number): number {
    const { creatures } = this.state.level;
    if (rival === CONTESTED || !creatures[creature].mover?.givesWay || !creatures[rival].mover?.givesWay) {
      return CONTESTED;
    }
    return precedes(this.wayOf(creature), this.wayOf(rival)) ? creature : rival;
  }

  private countObstructions(creature: number): number {
    let count = 0;
    for (let i = 0; i < this.sizeOf(creature); i++) {
      const cell = this.claimed(creature, i);
      if (this.claimants[cell] !== creature) return this.claimants[cell] === CONTESTED ? BONKS : GIVES_WAY;
      const other = this.state.bodies.occupant(cell);
      if (other === NOBODY) continue;
      if (deedOf(this.choices[other]) === STEP && this.claimsBodyOf(other, creature)) return BONKS;
      count++;
    }
    return count;
  }

  private claimsBodyOf(claimant: number, creature: number): boolean {
    for (let i = 0; i < this.sizeOf(claimant); i++) {
      if (this.state.bodies.occupant(this.claimed(claimant, i)) === creature) return true;
    }
    return false;
  }

  private advance(turn: Proceedings, creature: number, free: number[]): void {
    const { state } = this;
    const { bodies, grid, level, tiles } = state;
    const { size, force, mover } = level.creatures[creature];
    const from = bodies.placeOf(creature);
    const direction = this.wayOf(creature);
    bodies.move(creature, grid.next(from, direction), mover?.strafes ? bodies.facingOf(creature) : direction);
    turn.events.push({ kind: 'move', creature, from, direction });
    for (let i = 0; i < size; i++) {
      const at = this.claimed(creature, i);
      if (force > 0 && obstacleStrength(tiles[at]) > 0) {
        turn.events.push({ kind: 'smash', creature, at, direction, was: tiles[at] });
        state.setTile(at, smashed(tiles[at], level.ground));
      }
      tread(turn, at);
      const waiter = this.claimants[at - size * grid.offsets[direction]];
      const isWaiting = waiter >= 0 && this.obstructions[waiter] > 0 && !mover?.trails;
      if (isWaiting && --this.obstructions[waiter] === 0) free.push(waiter);
    }
  }

  /** The recoil from a bonk stamps on every cell under the body. */
  private hold(turn: Proceedings, creature: number): void {
    const { bodies, grid } = this.state;
    const from = bodies.placeOf(creature);
    const isBonk = this.obstructions[creature] === BONKS;
    turn.events.push({ kind: isBonk ? 'bonk' : 'balk', creature, from, direction: this.wayOf(creature) });
    if (isBonk) for (const cell of grid.square(from, this.sizeOf(creature))) tread(turn, cell);
  }
}
