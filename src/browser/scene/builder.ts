import type { Cell } from '../../core/sim/grid';
import type { Position } from '../../core/view/sight';
import type { Allowance } from './allowance';
import type { Plan } from './architecture/plan';
import { surroundings } from './surroundings';

/** A doorway can show many new cells at once. Those this far into the haze may come a few frames late. */
const HAZY = 12;
/** So many of them are built even in a frame with no time to spare. */
const LEAST_A_FRAME = 3;

export interface Site {
  isBuilt(cell: Cell): boolean;
  build(cell: Cell): void;
}

/** Spreads the building of cells over frames: first those that are in view and far off, then those that may soon be. */
export class Builder {
  private waiting: Cell[] = [];
  private ahead?: { from: Cell; cells: Iterator<Cell, void> };

  constructor(
    private readonly plan: Plan,
    private readonly allowance: Allowance,
    private readonly site: Site,
  ) {}

  /** Of the cells in view, the open ones that this frame must draw. */
  admit(cells: readonly Cell[], eye: Position): Cell[] {
    const { grid } = this.plan.cells;
    const admitted: Cell[] = [];
    this.waiting = [];
    for (const cell of cells) {
      if (this.plan.cells.isWall(cell)) continue;
      const isFar = (grid.x(cell) + 0.5 - eye.x) ** 2 + (grid.y(cell) + 0.5 - eye.y) ** 2 > HAZY ** 2;
      (isFar && !this.site.isBuilt(cell) ? this.waiting : admitted).push(cell);
    }
    return admitted;
  }

  work(from: Cell): void {
    const { site, waiting } = this;
    for (const cell of waiting.splice(0, LEAST_A_FRAME)) site.build(cell);
    if (this.ahead?.from !== from) this.ahead = { from, cells: surroundings(this.plan, from) };
    while (this.allowance.isLeft) {
      const cell = waiting.shift() ?? this.ahead.cells.next().value;
      if (cell === undefined) return;
      if (!site.isBuilt(cell)) site.build(cell);
    }
  }
}
