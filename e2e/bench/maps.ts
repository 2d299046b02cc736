import { scatter } from '../../src/core/content/scatter';

/** Rows of map glyphs. */
export type Rows = string[];

/** Rooms of 7×7 with a gap in the middle of each wall: the stock baseline's map, at any size. */
export const lattice = (side: number, gap = 1): Rows =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => {
      const isGap = (along: number): boolean => Math.abs((along % 8) - 4) * 2 < gap;
      return (x % 8 === 0 && !isGap(y)) || (y % 8 === 0 && !isGap(x)) ? '#' : '.';
    }).join(''),
  );

/** A map in the Moving AI Lab's format. */
export const movingAiRows = (text: string): Rows =>
  text
    .trim()
    .split(/\r?\n/)
    .slice(4)
    .map((row) => row.replace(/[^.]/g, '#'));

export const withStart = (rows: Rows, x: number, y: number): string =>
  rows.with(y, `${rows[y].slice(0, x)}@${rows[y].slice(x + 1)}`).join('\n');

/** Seeded places for square bodies on open floor, apart from each other and well away from a cell. */
export function scatterBodies(rows: Rows, sizes: number[], [awayX, awayY]: number[], away: number): number[][] {
  const taken = new Set<string>();
  let draw = 0;
  return sizes.map((size) => {
    for (;;) {
      const [x, y] = [0, 1].map((axis) => Math.floor(scatter(draw++, axis) * rows.length));
      const cells = Array.from({ length: size * size }, (_, i) => [x + (i % size), y + Math.floor(i / size)]);
      const isFree = cells.every(([cx, cy]) => rows[cy]?.[cx] === '.' && !taken.has(`${cx},${cy}`));
      if (!isFree || Math.max(Math.abs(x - awayX), Math.abs(y - awayY)) < away) continue;
      for (const [cx, cy] of cells) taken.add(`${cx},${cy}`);
      return [x, y];
    }
  });
}
