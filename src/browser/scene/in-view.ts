import type { Cell } from '../../core/sim/grid';
import type { CellMap } from '../../core/view/cell-map';
import { castSight, type Position } from '../../core/view/sight';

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

/** The cells that a frame must draw. Walls reach the roof, so the plan alone decides. */
export class InView {
  /** Nearest first, so that the depth test spares hidden pixels. */
  cells: Cell[] = [];
  private readonly stamps: Uint32Array;
  private stamp = 0;

  constructor(private readonly map: CellMap) {
    this.stamps = new Uint32Array(map.grid.cellCount);
  }

  update(eye: Position, { from, to }: Arc): void {
    const { grid } = this.map;
    const stamp = ++this.stamp;
    const rings: Cell[][] = [];
    const [eyeX, eyeY] = [Math.floor(eye.x), Math.floor(eye.y)];
    const visit = (cell: Cell): void => {
      if (this.stamps[cell] === stamp) return;
      this.stamps[cell] = stamp;
      const ring = Math.abs(grid.x(cell) - eyeX) + Math.abs(grid.y(cell) - eyeY);
      rings[ring] ??= [];
      rings[ring].push(cell);
    };
    castSight(this.map, eye, visit, from, to);
    this.cells = rings.flat();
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
