import { START_GLYPH } from '../../content/terrain';
import { Grid, type Point } from '../../sim/grid';
import { InputError } from '../input-error';
import { TOO_MANY_THINGS } from '../level-map';
import { MAX_MAP_SIDE, MAX_THINGS } from '../limits';
import type { LevelData } from '../print-level';
import { cellsWhere, claimRegion } from './region';
import type { RunLengths } from './run-lengths';
import type { Line } from './sokoban-sections';

const SYNONYMS: Record<string, string> = { p: '@', P: '+', b: '$', B: '*', '-': ' ', _: ' ' };
const GLYPHS: Record<string, string> = {
  '#': '#',
  ' ': '.',
  '@': START_GLYPH,
  '+': START_GLYPH,
  '.': 'o',
  $: '$',
  '*': '*',
};
const [CRATE, PLATE] = [{ kind: 'crate' }, { kind: 'plate' }];
const LEGEND = { $: CRATE, o: PLATE, '*': [CRATE, PLATE] };

const count = (text: string, characters: string): number =>
  [...characters].reduce((sum, character) => sum + text.split(character).length - 1, 0);
const spareBoxes = (text: string): number => count(text, '$') - count(text, '.+');

/** The map, legend and things of one board. Cells keep their coordinates. */
export function readBoard(lines: readonly Line[], runs: RunLengths): LevelData {
  const fail = (cause: string): never => {
    throw new InputError(cause, lines[0].number);
  };
  const rows = readRows(lines, runs);
  const texts = rows.map(({ text }) => text);
  const grid = new Grid(Math.max(...texts.map((text) => text.length)), rows.length);
  runs.spend(grid.width * grid.height - texts.join('').length, lines[0].number);
  const start = findPusher(rows) ?? fail('this board has no pusher, "@" or "+"; a blank line ends a board');

  // The spaces before a row are outside, even where the wall has a gap.
  const walled = texts.map((text) => text.trimStart().padStart(text.length, '#'));
  const isOpen = cellsWhere(grid, walled, (character) => character !== '#');
  const region = claimRegion(grid, isOpen, grid.cell(...start));
  const inside = region.map((cell) => walled[grid.y(cell)][grid.x(cell)]).join('');
  // Boxes and goals beyond the walls are ornaments, and are dropped if they alone upset the count.
  const dropped = spareBoxes(inside) === 0 && spareBoxes(walled.join('')) !== 0 ? ' $.' : ' ';
  const board = walled
    .map((text, y) =>
      Array.from(text.padEnd(grid.width, '#'), (character, x) =>
        isOpen[grid.cell(x, y)] && dropped.includes(character) ? '#' : character,
      ).join(''),
    )
    .join('\n');

  const [boxes, goals] = [count(board, '$*'), count(board, '.+*')];
  if (goals === 0) fail('this board has no goal, "."');
  if (boxes < goals) fail(`this board has fewer boxes (${boxes}) than goals (${goals})`);
  if (boxes + goals > MAX_THINGS) fail(TOO_MANY_THINGS);
  const map = board.replace(/[^#\n]/g, (character) => GLYPHS[character]);
  return {
    map,
    legend: Object.fromEntries(Object.entries(LEGEND).filter(([letter]) => map.includes(letter))),
    things: board.includes('+') ? [{ ...PLATE, at: start }] : undefined,
  };
}

function readRows(lines: readonly Line[], runs: RunLengths): Line[] {
  const rows: Line[] = [];
  for (const { text: packed, number } of lines) {
    const expanded = runs.expand(packed, number).replace(/\|$/, '');
    for (const row of expanded.split('|', MAX_MAP_SIDE + 1)) {
      if (row.length > MAX_MAP_SIDE || rows.length === MAX_MAP_SIDE) {
        throw new InputError(`this board is larger than the limit of ${MAX_MAP_SIDE}×${MAX_MAP_SIDE} cells`, number);
      }
      rows.push({ text: row.replace(/[pPbB_-]/g, (letter) => SYNONYMS[letter]).trimEnd(), number });
    }
  }
  return rows;
}

function findPusher(rows: readonly Line[]): Point | undefined {
  let start: Point | undefined;
  rows.forEach(({ text, number }, y) => {
    for (const { index } of text.matchAll(/[@+]/g)) {
      if (start) throw new InputError('a second pusher; a board has one, and a blank line parts two boards', number);
      start = [index, y];
    }
  });
  return start;
}
