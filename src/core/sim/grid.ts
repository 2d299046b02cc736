import { DX, DY, type Heading, toward } from './direction';

/** An index into a level's cells. */
export type Cell = number;
export type Point = [x: number, y: number];

/** Cell numbering. A border of one cell surrounds the map, so a neighbour needs no bounds check. */
export class Grid {
  readonly stride: number;
  readonly cellCount: number;
  /** What to add to a cell to reach its neighbour, by heading. */
  readonly offsets: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.stride = width + 2;
    this.cellCount = this.stride * (height + 2);
    this.offsets = Int32Array.from(DX, (dx, heading) => dx + DY[heading] * this.stride);
  }

  cell(x: number, y: number): Cell {
    return (y + 1) * this.stride + x + 1;
  }

  x(cell: Cell): number {
    return (cell % this.stride) - 1;
  }

  y(cell: Cell): number {
    return ((cell / this.stride) | 0) - 1;
  }

  point(cell: Cell): Point {
    return [this.x(cell), this.y(cell)];
  }

  next(cell: Cell, heading: Heading): Cell {
    return cell + this.offsets[heading];
  }

  toward(from: Cell, to: Cell): Heading {
    return toward(this.x(to) - this.x(from), this.y(to) - this.y(from));
  }

  /** The eight-way steps from a cell to the nearest cell of a square body, if nothing were in the way. */
  gap(cell: Cell, anchor: Cell, size = 1): number {
    const dx = this.x(cell) - this.x(anchor);
    const dy = this.y(cell) - this.y(anchor);
    return Math.max(0, -dx, dx - size + 1, -dy, dy - size + 1);
  }

  /** Whether a square with its top left at x, y lies wholly on the map. */
  contains(x: number, y: number, size = 1): boolean {
    return x >= 0 && y >= 0 && x + size <= this.width && y + size <= this.height;
  }

  /** The first of the cells along one side of a square body; `along` leads to the others. */
  edge(anchor: Cell, size: number, side: Heading): Cell {
    if (side === 1) return anchor + size - 1;
    return side === 2 ? anchor + (size - 1) * this.stride : anchor;
  }

  along(side: Heading): number {
    return side & 1 ? this.stride : 1;
  }

  /** Every cell of a square body. */
  square(anchor: Cell, size: number): Cell[] {
    const cells: Cell[] = [];
    for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) cells.push(anchor + y * this.stride + x);
    return cells;
  }
}
