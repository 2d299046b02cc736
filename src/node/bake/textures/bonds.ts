import { scatter } from '../../../core/content/scatter';

/** The block that lies under a point. */
export interface Block {
  /** The same for the whole block, and for no other. */
  seed: number;
  /** From the block's centre. */
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
  /** How far inside a block that is not a rectangle the point lies. */
  inset?: number;
}

/** How blocks are laid. */
export type Bond = (u: number, v: number, variant: number) => Block;

export const evenBeds = (count: number): number[] => Array.from({ length: count + 1 }, (_, i) => i / count);

function spanAround(cuts: readonly number[], value: number): [index: number, offset: number, half: number] {
  const index = Math.max(
    0,
    cuts.findLastIndex((cut) => cut <= value),
  );
  return [index, value - (cuts[index] + cuts[index + 1]) / 2, (cuts[index + 1] - cuts[index]) / 2];
}

/** Level courses. The block that crosses the cell's edge is the same in every variant, so that they tile. */
export function courses(beds: readonly number[], perCourse: number, unevenness: number): Bond {
  const width = 1 / perCourse;
  return (u, v, variant) => {
    const [row, y, halfHeight] = spanAround(beds, v);
    const first = width * ((row % 2 ? 0.25 : 0.72) + (scatter(row, perCourse) - 0.5) * unevenness * 0.6);
    const last = first + 1 - width * (1 - unevenness * 0.4);
    const inner = Array.from({ length: perCourse }, (_, i) => {
      const slip = i === 0 || i === perCourse - 1 ? 0 : (scatter(row, i, variant) - 0.5) * unevenness * width;
      return first + ((last - first) * i) / (perCourse - 1) + slip;
    }).map((cut) => cut - Math.max(0, last - 0.97));
    const [column, x, halfWidth] = spanAround([inner[perCourse - 1] - 1, ...inner, inner[0] + 1], u);
    const isShared = column === 0 || column === perCourse;
    return { seed: row * 16 + (isShared ? 0 : column + 256 * (variant + 1)), x, y, halfWidth, halfHeight };
  };
}

/**
 * Slabs that fill the cell exactly, with a wider joint round it so that the grid reads from the floor.
 * Each quarry cuts its own.
 */
export function slabs(border: number, quarry = 0): Bond {
  return (u, v, own) => {
    const variant = own + quarry * 4;
    const [along, across] = variant % 2 ? [v, u] : [u, v];
    const cuts = (count: number, salt: number): number[] =>
      Array.from({ length: count + 1 }, (_, i) => {
        const slip = i % count === 0 ? 0 : (scatter(i, salt, variant) - 0.5) * 0.62;
        return border + ((1 - 2 * border) * (i + slip)) / count;
      });
    const within = (value: number): number => Math.min(value, 1 - border - 1e-6);
    const rows = cuts(3, 9);
    const [row, , halfHeight] = spanAround(rows, within(across));
    const columns = cuts(scatter(row, variant, 3) < 0.6 ? 2 : 3, row);
    const [column, , halfWidth] = spanAround(columns, within(along));
    const [x, y] = [along - columns[column] - halfWidth, across - rows[row] - halfHeight];
    return { seed: 4096 + row * 16 + column + 256 * variant, x, y, halfWidth, halfHeight };
  };
}

/** Stacked drums, as wide as the cell: the joints of piers and ribs. */
export function drums(count: number): Bond {
  const beds = evenBeds(count);
  return (u, v) => {
    const [row, y, halfHeight] = spanAround(beds, v);
    return { seed: 8192 + row, x: u - 0.5, y, halfWidth: 0.6, halfHeight };
  };
}

/** Equal tiles in rows and columns, inside a border. */
export function tiles(columns: number, rows: number, border = 0): Bond {
  const spans = (count: number): number[] => evenBeds(count).map((cut) => border + cut * (1 - 2 * border));
  const [across, up] = [spans(columns), spans(rows)];
  const find = (cuts: number[], value: number): [number, number, number] => {
    const within = Math.min(value, 1 - border - 1e-6);
    const [index, offset, half] = spanAround(cuts, within);
    return [index, offset + value - within, half];
  };
  return (u, v, variant) => {
    const [[column, x, halfWidth], [row, y, halfHeight]] = [find(across, u), find(up, v)];
    return { seed: 12288 + row * 64 + column + 4096 * variant, x, y, halfWidth, halfHeight };
  };
}

/** Squares of three bricks, each square laid across its neighbours. */
export function basketWeave(squares: number, border: number): Bond {
  const [flat, upright] = [tiles(squares, squares * 3, border), tiles(squares * 3, squares, border)];
  const squareOf = (value: number): number =>
    Math.min(squares - 1, Math.max(0, Math.floor(((value - border) / (1 - 2 * border)) * squares)));
  return (u, v, variant) => ((squareOf(u) + squareOf(v)) % 2 ? flat : upright)(u, v, variant);
}

/** Many-sided stones in staggered rows. With a border they stop at the cell's edge; without, they run across it. */
export function polygons(columns: number, rows: number, unevenness: number, border?: number): Bond {
  return (u, v, variant) => {
    const sites = [];
    for (let row = Math.floor(v * rows) - 1; row <= Math.floor(v * rows) + 1; row++) {
      for (let column = Math.floor(u * columns) - 2; column <= Math.floor(u * columns) + 1; column++) {
        const [i, j] = [(column + columns * 2) % columns, (row + rows) % rows];
        const isShared = border === undefined && (i === 0 || i >= columns - 1);
        const seed = 32768 + j * 64 + i + (isShared ? 0 : 4096 * (variant + 1));
        const stray = (axis: number): number => (scatter(seed, axis) - 0.5) * unevenness;
        const x = u - (column + 0.25 + (j % 2) / 2 + stray(0)) / columns;
        const y = v - (row + 0.5 + stray(1)) / rows;
        sites.push({ seed, x, y, squared: x * x + y * y });
      }
    }
    const own = sites.reduce((best, site) => (site.squared < best.squared ? site : best));
    let inset = border === undefined ? 1 : Math.min(u, v, 1 - u, 1 - v) - border;
    for (const site of sites) {
      if (site === own) continue;
      const apart = Math.sqrt((site.x - own.x) ** 2 + (site.y - own.y) ** 2);
      inset = Math.min(inset, (site.squared - own.squared) / (2 * apart));
    }
    return { seed: own.seed, x: own.x, y: own.y, halfWidth: 0.5 / columns, halfHeight: 0.5 / rows, inset };
  };
}
