import { isFoe } from './kind';
import type { Spawn } from './level';

/** Counts and lists the creatures that are present, so that a turn need never look through them all. */
export class Census {
  /** Those that are awake and have something to do, in no order. */
  readonly actors: number[] = [];
  /** Those that are awake and give orders. */
  readonly leaders = new Set<number>();
  sleepers = 0;
  /** Of the sleepers. */
  starers = 0;
  foes = 0;
  private readonly positions: Int32Array;

  constructor(private readonly creatures: readonly Spawn[]) {
    this.positions = new Int32Array(creatures.length);
  }

  add(creature: number, isAsleep: boolean): void {
    this.tally(creature, isAsleep, 1);
    if (isAsleep || this.isCarried(creature)) return;
    this.positions[creature] = this.actors.push(creature) - 1;
    if (this.creatures[creature].kind.leads) this.leaders.add(creature);
  }

  remove(creature: number, wasAsleep: boolean): void {
    this.tally(creature, wasAsleep, -1);
    if (wasAsleep || this.isCarried(creature)) return;
    const last = this.actors[this.actors.length - 1];
    this.actors[this.positions[creature]] = last;
    this.positions[last] = this.positions[creature];
    this.actors.pop();
    if (this.creatures[creature].kind.leads) this.leaders.delete(creature);
  }

  private isCarried(creature: number): boolean {
    const { kind, mover } = this.creatures[creature];
    return kind.part !== undefined && !mover;
  }

  private tally(creature: number, isAsleep: boolean, change: number): void {
    const { kind } = this.creatures[creature];
    if (isAsleep) this.sleepers += change;
    if (isAsleep && kind.stares) this.starers += change;
    if (isFoe(kind)) this.foes += change;
  }
}
