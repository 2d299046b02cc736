import type { Direction } from './direction';
import type { GameEvent } from './events';
import type { Cell } from './grid';
import { choiceDirection, isStep } from './kind';
import { NOBODY, type State } from './state';
import { CRATE, obstacleStrength, withTerrain } from './tile';

const CONTESTED = -2;
/** In `obstructions`: the creature is not going anywhere this turn. */
const STUCK = -1;

/** Settles the steps that creatures chose together, with no order among them. */
export class Traffic {
  /** For each cell: NOBODY, the one creature that claims it, or CONTESTED. Empty between turns. */
  private readonly claimants: Int32Array;
  /** For each creature: how many of the cells that it claims still hold another. */
  private readonly obstructions: Int32Array;
  /** For each stepper: its first claimed cell, and the stride to the others. */
  private readonly firstClaims: Int32Array;
  private readonly claimStrides: Int32Array;

  constructor(private readonly state: State) {
    const count = state.level.creatures.length;
    this.claimants = new Int32Array(state.grid.cellCount).fill(NOBODY);
    this.obstructions = new Int32Array(count);
    this.firstClaims = new Int32Array(count);
    this.claimStrides = new Int32Array(count);
  }

  settle(choices: Int8Array, events: GameEvent[]): void {
    const steppers: number[] = [];
    for (let creature = 0; creature < choices.length; creature++) {
      if (!isStep(choices[creature])) continue;
      steppers.push(creature);
      this.claim(creature, choiceDirection(choices[creature]));
    }

    const free: number[] = [];
    for (const creature of steppers) {
      const obstructions = this.countObstructions(creature, choices);
      this.obstructions[creature] = obstructions;
      if (obstructions === 0) free.push(creature);
      if (obstructions === STUCK)
        events.push({ kind: 'bonk', creature, direction: choiceDirection(choices[creature]) });
    }

    // Each move frees those that waited on it, so a queue advances as one and a ring never starts.
    for (const creature of free) this.advance(creature, choiceDirection(choices[creature]), free, events);

    for (const creature of steppers) {
      for (let i = 0; i < this.sizeOf(creature); i++) this.claimants[this.claimed(creature, i)] = NOBODY;
    }
  }

  private sizeOf(creature: number): number {
    return this.state.level.creatures[creature].size;
  }

  private claimed(creature: number, index: number): Cell {
    return this.firstClaims[creature] + index * this.claimStrides[creature];
  }

  private claim(creature: number, direction: Direction): void {
    const { grid } = this.state;
    const size = this.sizeOf(creature);
    this.firstClaims[creature] = grid.next(grid.edge(this.state.placeOf(creature), size, direction), direction);
    this.claimStrides[creature] = grid.along(direction);
    for (let i = 0; i < size; i++) {
      const cell = this.claimed(creature, i);
      this.claimants[cell] = this.claimants[cell] === NOBODY ? creature : CONTESTED;
    }
  }

  private countObstructions(creature: number, choices: Int8Array): number {
    let count = 0;
    for (let i = 0; i < this.sizeOf(creature); i++) {
      const cell = this.claimed(creature, i);
      if (this.claimants[cell] === CONTESTED) return STUCK;
      const other = this.state.occupant(cell);
      if (other === NOBODY) continue;
      if (isStep(choices[other]) && this.claimsBodyOf(other, creature)) return STUCK;
      count++;
    }
    return count;
  }

  private claimsBodyOf(claimant: number, creature: number): boolean {
    for (let i = 0; i < this.sizeOf(claimant); i++) {
      if (this.state.occupant(this.claimed(claimant, i)) === creature) return true;
    }
    return false;
  }

  private advance(creature: number, direction: Direction, free: number[], events: GameEvent[]): void {
    const { state } = this;
    const from = state.placeOf(creature);
    const size = this.sizeOf(creature);
    state.move(creature, state.grid.next(from, direction));
    events.push({ kind: 'move', creature, from, direction });
    for (let i = 0; i < size; i++) {
      const entered = this.claimed(creature, i);
      this.smash(creature, entered, direction, events);
      const waiter = this.claimants[entered - size * state.grid.offsets[direction]];
      if (waiter >= 0 && --this.obstructions[waiter] === 0) free.push(waiter);
    }
  }

  private smash(creature: number, at: Cell, direction: Direction, events: GameEvent[]): void {
    const { state } = this;
    const was = state.tiles[at];
    if (obstacleStrength(was) === 0) return;
    state.setTile(at, was & CRATE ? was & ~CRATE : withTerrain(was, state.level.ground));
    events.push({ kind: 'smash', creature, at, direction, was });
  }
}
