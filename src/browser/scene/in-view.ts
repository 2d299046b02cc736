import type { Cell } from '../../core/sim/grid';
import type { CellMap } from '../../core/view/cell-map';
import { castSight, type Position } from '../../core/view/sight';
import { EYE_HEIGHT } from './head';

/** Radians clockwise from north. */
export interface Arc {
  readonly from: number;
  readonly to: number;
}

export const ALL_ROUND: Arc = { from: 0, to: 2 * Math.PI };
/** Room for roll, and for a pier whose cell is just out of view. */
const MARGIN = 0.06;

/** The bearings that a camera sees. Looking up or down widens them, in the end to the whole circle. */
export function arcOf(yaw: number, pitch: number, verticalFov: number, aspect: number): Arc {
  const up = Math.tan(verticalFov / 2);
  const ahead = Math.cos(pitch) - up * Math.abs(Math.sin(pitch));
  if (ahead <= 0) return ALL_ROUND;
  const half = Math.atan2(up * aspect, ahead) + MARGIN;
  return { from: yaw - half, to: yaw + half };
}

/** A cell's diagonal: the furthest that a ray can run within it. */
const CROSSING = Math.SQRT2;

/** The cells that a frame must draw. Walls reach the roof, so the plan alone decides. */
export class InView {
  /** Nearest first, so that the depth test spares hidden pixels. */
  cells: Cell[] = [];
  private readonly stamps: Uint32Array;
  private readonly ceilings: Float32Array;
  private stamp = 0;

  /** No roof of a cell is above its `apex`. */
  constructor(
    private readonly map: CellMap,
    private readonly apex: (cell: Cell) => number = () => Number.POSITIVE_INFINITY,
  ) {
    this.stamps = new Uint32Array(map.grid.cellCount);
    this.ceilings = new Float32Array(map.grid.cellCount);
  }

  update(eye: Position, { from, to }: Arc, eyeHeight = EYE_HEIGHT): void {
    const { grid } = this.map;
    const stamp = ++this.stamp;
    const rings: Cell[][] = [];
    const [eyeX, eyeY] = [Math.floor(eye.x), Math.floor(eye.y)];
    const start = grid.cell(eyeX, eyeY);
    let steepest = 0;
    const visit = (cell: Cell, left: Cell, distance: number): void => {
      if (left === start) steepest = Number.POSITIVE_INFINITY;
      steepest = Math.min(steepest, (this.apex(left) - eyeHeight) / Math.abs(distance));
      const ceiling = eyeHeight + steepest * (distance + CROSSING);
      const isNew = this.stamps[cell] !== stamp;
      if (isNew || ceiling > this.ceilings[cell]) this.ceilings[cell] = ceiling;
      if (!isNew) return;
      this.stamps[cell] = stamp;
      const ring = Math.abs(grid.x(cell) - eyeX) + Math.abs(grid.y(cell) - eyeY);
      rings[ring] ??= [];
      rings[ring].push(cell);
    };
    castSight(this.map, eye, visit, from, to);
    this.cells = rings.flat();
  }

  /** Above this height, all that is in a cell in view is hidden by the lower roofs on the way to it. */
  ceilingOf(cell: Cell): number {
    return this.ceilings[cell];
  }

  /** Whether any cell within a square about a position is in view. */
  reaches({ x, y }: Position, halfWidth: number): boolean {
    const { grid } = this.map;
    for (let row = Math.floor(y - halfWidth); row <= y + halfWidth; row++) {
      for (let column = Math.floor(x - halfWidth); column <= x + halfWidth; column++) {
        if (!grid.contains(column, row)) continue;
        const cell = grid.cell(column, row);
        if (this.stamps[cell] === this.stamp && !this.map.isWall(cell)) return true;
      }
    }
    return false;
  }
}
