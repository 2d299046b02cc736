import { BEDROCK, START_GLYPH } from '../content/terrain';
import { DIRECTIONS } from '../sim/direction';
import { type Cell, Grid } from '../sim/grid';
import { type Box, holds, type Thing } from './room';

/** What can be walked over unhurt. */
const FOOTING = new Set('.,+_<');

/** A map while it is being drawn. Its cells are numbered as the finished level's will be. */
export class Draft {
  readonly grid: Grid;
  readonly glyphs: string[];
  /** 1 for a cell that something depends on, which nothing else may take. */
  readonly claimed: Uint8Array;

  constructor(width: number, height: number) {
    this.grid = new Grid(width, height);
    this.glyphs = Array(this.grid.cellCount).fill(BEDROCK);
    this.claimed = new Uint8Array(this.grid.cellCount);
  }

  get box(): Box {
    return { left: 0, top: 0, right: this.grid.width - 1, bottom: this.grid.height - 1 };
  }

  isWalkable(cell: Cell): boolean {
    return FOOTING.has(this.glyphs[cell]);
  }

  isIn(box: Box, cell: Cell): boolean {
    return holds(box, this.grid.x(cell), this.grid.y(cell));
  }

  cellsOf({ left, top, right, bottom }: Box): Cell[] {
    const cells: Cell[] = [];
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) cells.push(this.grid.cell(x, y));
    return cells;
  }

  /** The cells of a box that can be walked to from a cell, nearest first. */
  reach(from: Cell, box: Box, passes = (cell: Cell) => this.isWalkable(cell)): Set<Cell> {
    const reached = new Set([from]);
    for (const cell of reached) {
      for (const direction of DIRECTIONS) {
        const next = this.grid.next(cell, direction);
        if (passes(next) && this.isIn(box, next)) reached.add(next);
      }
    }
    return reached;
  }

  /** A part of the map and some things on it, as the keys of a level file. */
  cut(box: Box, start: Cell, things: readonly Thing[]): { map: string; things: object[] } {
    const { grid, glyphs } = this;
    const pointOf = (cell: Cell) => [grid.x(cell) - box.left, grid.y(cell) - box.top];
    let map = '';
    for (let y = box.top; y <= box.bottom; y++) {
      const row = glyphs.slice(grid.cell(box.left, y), grid.cell(box.right, y) + 1);
      if (y === grid.y(start)) row[grid.x(start) - box.left] = START_GLYPH;
      map += `${row.join('')}\n`;
    }
    return {
      map,
      things: things.map(({ kind, at, to, stations, ...keys }) => ({
        kind,
        at: pointOf(at),
        ...keys,
        ...(to && { to: pointOf(to) }),
        ...(stations && { stations: stations.map(pointOf) }),
      })),
    };
  }
}
