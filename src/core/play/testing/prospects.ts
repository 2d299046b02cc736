import { DIRECTIONS } from '../../sim/direction';
import { isDoorOpen } from '../../sim/doors';
import type { Cell } from '../../sim/grid';
import { edgeKey, type Level, type Spawn, type Trigger } from '../../sim/level';
import type { Stock } from '../../sim/pack';
import type { State } from '../../sim/state';
import { begin } from '../../sim/step';
import { CRATE, EXIT, isBarred, PIT, SECRET, SPIKES, UNBREAKABLE, wallStrength } from '../../sim/tile';
import { cellsWith } from '../../solver/landmarks';

/** The strength that a blast or a warden's shot breaks. */
const BLAST = 2;
/** These kill other creatures. */
const KILLERS = ['warden', 'slayer'];

/**
 * All that the player might ever reach and do, were no creature in the way and nothing but keys ever used up. It errs
 * only toward hope, so a level that it cannot win cannot be won.
 */
class Prospect {
  private readonly level: Level;
  private readonly reached: Set<Cell>;
  /** Where a creature might stand, whatever the doors. */
  private readonly roamed: Set<Cell>;
  private readonly crates: Cell[];

  constructor(
    private readonly start: State,
    private readonly unlocked: readonly number[],
  ) {
    this.level = start.level;
    this.crates = cellsWith(start, CRATE);
    this.reached = new Set([start.player]);
    this.roamed = new Set(this.level.creatures.flatMap(({ at, size }) => (at ? start.grid.square(at, size) : [])));
    for (let known = 0; known < this.reached.size + this.roamed.size; ) {
      known = this.reached.size + this.roamed.size;
      this.spread();
    }
  }

  /** Each key is tried on each lock. */
  mayWin(): boolean {
    if (this.isGoalInReach()) return true;
    if (this.count('keys') <= this.unlocked.length) return false;
    const locks = this.level.doors.flatMap(({ locked }, door) => (locked && !this.unlocked.includes(door) ? door : []));
    return locks.some((door) => new Prospect(this.start, [...this.unlocked, door]).mayWin());
  }

  private spread(): void {
    const { grid, tiles, creatures, usables, trapdoorAt, teleporters } = this.level;
    const blast = this.count('bombs') > 0 || this.has('warden') ? BLAST : 0;
    const force = Math.min(UNBREAKABLE - 1, Math.max(blast, ...creatures.map(({ force }) => force)));
    const mayFill = this.mayPush();
    const maySpan = creatures.some(({ size }) => size > 1);
    const enter = (cells: Set<Cell>, cell: Cell, mayCross: boolean): void => {
      const tile = tiles[cell];
      if (wallStrength(tile) > force && !(tile & SECRET)) return;
      if (tile & PIT && !mayCross && !trapdoorAt.has(cell)) return;
      cells.add(cell).add(teleporters.get(cell) ?? cell);
    };
    for (const cell of this.roamed)
      for (const offset of grid.offsets) enter(this.roamed, cell + offset, mayFill || maySpan);
    for (const cell of this.reached) {
      for (const direction of DIRECTIONS) {
        const [next, usable] = [grid.next(cell, direction), usables.get(edgeKey(cell, direction))];
        if (usable?.kind === 'door' && !this.mayOpen(usable.index)) continue;
        if (!isBarred(tiles[cell], tiles[next], direction)) enter(this.reached, next, mayFill);
      }
    }
  }

  private mayOpen(door: number): boolean {
    const { doors, levers, buttons, plates } = this.level;
    const { open, locked, unwired, plates: weights } = doors[door];
    if (open || isDoorOpen(this.start, door)) return true;
    if (locked) return this.unlocked.includes(door);
    const isWorked = ({ at, opens }: Trigger): boolean => opens.includes(door) && this.reached.has(at);
    const mayBeDown = ({ at }: Trigger): boolean =>
      this.reached.has(at) || this.roamed.has(at) || this.mayHaveCrate(at);
    const isWeighed = weights.length > 0 && weights.every((plate) => mayBeDown(plates[plate]));
    return unwired || isWeighed || [...levers, ...buttons].some(isWorked);
  }

  private isGoalInReach(): boolean {
    const { goal, plates, creatures } = this.level;
    if (goal === 'plates') return plates.every(({ at }) => this.mayHaveCrate(at));
    const foes = goal === 'clear' ? creatures.filter(({ ordinal, kind }) => ordinal === 0 && !kind.harmless) : [];
    return cellsWith(this.start, EXIT).some((exit) => this.reached.has(exit)) && foes.every((foe) => this.mayDie(foe));
  }

  private mayDie({ kind, mover, at = 0, size }: Spawn): boolean {
    const { grid, trapdoors } = this.level;
    const hasHazard = trapdoors.length > 0 || cellsWith(this.start, SPIKES).length > 0;
    const hasMissile = this.count('bombs') + this.count('crossbow') > 0;
    if (hasHazard || hasMissile || KILLERS.some((name) => this.has(name)) || kind.name === 'serpent') return true;
    const mayBeNear = mover !== undefined || [...this.reached].some((cell) => grid.gap(cell, at, size) <= 1);
    return this.count('sword') > 0 && !kind.armoured && mayBeNear;
  }

  private mayPush = (): boolean => this.crates.some((crate) => this.reached.has(crate));
  private mayHaveCrate = (cell: Cell): boolean => this.crates.includes(cell) || this.mayPush();
  private has = (name: string): boolean => this.level.creatures.some(({ kind }) => kind.name === name);

  private count(stock: Stock): number {
    const found = this.level.items.filter(({ at }) => this.reached.has(at));
    return found.reduce((sum, { gives }) => sum + (gives[stock] ?? 0), this.level.pack[stock]);
  }
}

/** A proof, with no search, that there is no win. `false` proves nothing. */
export const isHopeless = (level: Level): boolean => !new Prospect(begin(level), []).mayWin();
