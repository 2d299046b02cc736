import { START_GLYPH } from '../../content/terrain';
import { type Cell, Grid } from '../../sim/grid';
import { InputError, quote } from '../input-error';
import { MAX_MAP_SIDE } from '../limits';
import type { Imported } from './imported';
import { cellsWhere, claimRegion } from './region';

/** Ground, out of bounds, trees, swamp and water. */
const GLYPHS: Record<string, string> = { '.': '.', G: '.', '@': '#', O: '#', T: '#', S: ',', W: '~' };
const TYPE = /^\s*type\s+\w+$/i;
const SIZE = /^\s*(height|width)(?:\s+|$)(.*)/i;
const HEADER_LINES = 40;

export function isMovingAi(lines: readonly string[]): boolean {
  const head = lines.slice(0, HEADER_LINES);
  return head.some((line) => /^\s*type\s+octile$/i.test(line)) || (head.some(isMapLine) && head.some(isSizeLine));
}

const isMapLine = (line: string): boolean => line.trim().toLowerCase() === 'map';
const isSizeLine = (line: string): boolean => SIZE.test(line);

/** A map of the Moving AI Lab's grid benchmarks. It has no start or exit, so they go far apart in its largest region. */
export function readMovingAi(lines: readonly string[], source: string): Imported {
  const mapLine = lines.findIndex(isMapLine) + 1;
  if (mapLine === 0) throw new InputError('the header must end with a line "map"', 1);
  const header = lines.slice(0, mapLine - 1);
  const hex = header.findIndex((line) => /^\s*type\s+hex$/i.test(line));
  if (hex >= 0) throw new InputError('this map is of hexagons, so it cannot be imported', hex + 1);
  const grid = new Grid(readSize(header, 'width'), readSize(header, 'height'));
  const rows = readRows(lines, mapLine, grid);

  const isOpen = cellsWhere(grid, rows, (glyph) => glyph === '.' || glyph === ',');
  let largest: Cell[] = [];
  isOpen.forEach((isUnclaimed, cell) => {
    const region = isUnclaimed ? claimRegion(grid, isOpen, cell) : [];
    if (region.length > largest.length) largest = region;
  });
  if (largest.length < 2) throw new InputError('the map has no room for a start and an exit', mapLine);
  const mark = (cell: Cell, glyph: string): void => {
    const [x, y] = grid.point(cell);
    rows[y] = rows[y].slice(0, x) + glyph + rows[y].slice(x + 1);
  };
  mark(largest[0], START_GLYPH);
  mark(largest[largest.length - 1], '>');
  const notes = header.slice(0, HEADER_LINES).filter((line) => line !== '' && !TYPE.test(line) && !isSizeLine(line));
  // The start is the first cell of its region, so the way on is east or south.
  const facing = grid.y(largest[1]) === grid.y(largest[0]) ? 'east' : 'south';
  return { data: { name: source, facing, map: rows.join('\n') }, comments: notes.map((line) => line.slice(0, 200)) };
}

function readSize(header: readonly string[], key: string): number {
  const index = header.findIndex((line) => SIZE.exec(line)?.[1].toLowerCase() === key);
  if (index < 0) throw new InputError(`the header gives no ${key}`, header.length + 1);
  const text = SIZE.exec(header[index])?.[2] ?? '';
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_MAP_SIDE) return Number(text);
  throw new InputError(`the ${key} must be a whole number from 1 to ${MAX_MAP_SIDE}, not ${quote(text)}`, index + 1);
}

function readRows(lines: readonly string[], first: number, { width, height }: Grid): string[] {
  const rows: string[] = [];
  for (let i = first; i < lines.length; i++) {
    const row = lines[i].trim();
    if (row === '') continue;
    if (rows.length === height) throw new InputError(`more rows than the height, ${height}`, i + 1);
    const stray = /[^.G@OTSW]/iu.exec(row);
    if (stray) throw new InputError(`unknown terrain ${quote(stray[0])} at [${stray.index}, ${rows.length}]`, i + 1);
    if (row.length !== width)
      throw new InputError(`this row has ${row.length} cells, but the width is ${width}`, i + 1);
    rows.push(Array.from(row.toUpperCase(), (terrain) => GLYPHS[terrain]).join(''));
  }
  if (rows.length === height) return rows;
  const last = lines.findLastIndex((line) => line !== '') + 1;
  throw new InputError(`the map ends after ${rows.length} rows, but the height is ${height}`, last);
}
