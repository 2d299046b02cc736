import { START_GLYPH, TERRAINS, tileOf } from '../content/terrain';
import { type Cell, Grid } from '../sim/grid';
import type { Tile } from '../sim/tile';
import type { Attempt } from './attempt';
import type { Field } from './field';
import { quote } from './input-error';
import { MAX_MAP_SIDE, MAX_THINGS } from './limits';
import { suggest } from './suggest';

const TILES = new Map<string, Tile>([
  ...TERRAINS.flatMap((row): [string, Tile][] => ('glyph' in row ? [[row.glyph, tileOf(row.name)]] : [])),
  [START_GLYPH, tileOf('floor')],
  [' ', tileOf('bedrock')],
]);

export const isGlyph = (character: string): boolean => TILES.has(character);

export const GLYPHS = [...TILES.keys()];
export const GLYPH_NAMES = [
  `${START_GLYPH} start`,
  ...TERRAINS.flatMap((row) => ('glyph' in row ? `${row.glyph} ${row.name}` : [])),
].join(', ');

/** A schema can tell that there is one start. The rest is for `readMap`. */
export const MAP = { schema: { type: 'string', pattern: `^[^${START_GLYPH}]*${START_GLYPH}[^${START_GLYPH}]*$` } };

export const TOO_MANY_THINGS = `the level has more than the limit of ${MAX_THINGS.toLocaleString('en')} things`;

export interface LevelMap {
  readonly grid: Grid;
  readonly tiles: Int32Array;
  readonly start: Cell;
  /** The cells that hold legend letters, in reading order. */
  readonly marks: readonly { letter: string; at: Cell }[];
}

/** What a legend's letters do. One may both place things and lay a terrain. */
interface Letters {
  readonly things: ReadonlyMap<string, unknown>;
  readonly tiles: ReadonlyMap<string, Tile>;
}

export function readMap(field: Field, legend: Letters, attempt: Attempt): LevelMap {
  const rows = readRows(field);
  const grid = new Grid(Math.max(...rows.map((row) => row.length)), rows.length);
  const tiles = new Int32Array(grid.cellCount).fill(tileOf('bedrock'));
  const floor = tileOf('floor');
  const marks: { letter: string; at: Cell }[] = [];
  let start: Cell | undefined;
  rows.forEach((row, y) => {
    row.forEach((glyph, x) => {
      const at = grid.cell(x, y);
      const tile = TILES.get(glyph) ?? legend.tiles.get(glyph);
      tiles[at] = tile ?? floor;
      if (glyph === START_GLYPH) {
        if (start !== undefined) {
          const cause = `a second start "${glyph}" at [${x}, ${y}]; the first is at [${grid.point(start).join(', ')}]`;
          attempt(() => field.fail(cause, y), [x, y]);
        }
        start ??= at;
      }
      if (tile !== undefined && !legend.things.has(glyph)) return;
      if (!legend.things.has(glyph)) attempt(() => field.fail(unknownGlyph(glyph, `[${x}, ${y}]`, legend), y), [x, y]);
      if (marks.push({ letter: glyph, at }) > MAX_THINGS) field.fail(TOO_MANY_THINGS, y);
    });
  });
  if (start === undefined) attempt(() => field.fail(`the map has no start; mark one cell "${START_GLYPH}"`));
  return { grid, tiles, marks, start: start ?? grid.cell(-1, -1) };
}

export function readCell(field: Field, grid: Grid): Cell {
  const [x, y] = field.point();
  if (grid.contains(x, y)) return grid.cell(x, y);
  return field.fail(
    `[${x}, ${y}] is outside the map, which runs from [0, 0] to [${grid.width - 1}, ${grid.height - 1}]`,
  );
}

/** White space at the ends of rows, and after the last, is bedrock that an editor may add or strip: it is dropped. */
function readRows(field: Field): string[][] {
  const lines = field
    .text()
    .trimEnd()
    .split('\n', MAX_MAP_SIDE + 1);
  if (lines.length === 1 && lines[0] === '') field.fail('the map is empty; indent its rows under "map: |"');
  const limit = `the limit of ${MAX_MAP_SIDE}×${MAX_MAP_SIDE} cells`;
  if (lines.length > MAX_MAP_SIDE) field.fail(`the map is taller than ${limit}`, MAX_MAP_SIDE);
  return lines.map((line, y) => {
    // A letter is two code units at most, so a huge row is refused without being split.
    const row = [...line.trimEnd().slice(0, 2 * MAX_MAP_SIDE + 1)];
    return row.length > MAX_MAP_SIDE ? field.fail(`the map is wider than ${limit}`, y) : row;
  });
}

function unknownGlyph(glyph: string, where: string, legend: Letters): string {
  if (glyph === '\t') return `a tab at ${where} in the map; use spaces`;
  const code = (glyph.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const shown = /[!-~]/.test(glyph) ? quote(glyph) : `${quote(glyph)} (U+${code})`;
  const known = [...TILES.keys(), ...legend.things.keys(), ...legend.tiles.keys()].filter(
    (character) => character !== ' ',
  );
  return `unknown glyph ${shown} at ${where}${suggest(glyph === '0' ? 'O' : glyph, known)}`;
}
