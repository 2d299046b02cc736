import { InputError, quote } from '../input-error';
import { MAX_PUZZLES, overLimit } from './imported';

export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
}

/** `gaps[i]` is the text before `boards[i]`, and the last gap ends the file. */
export interface Sections {
  readonly boards: Line[][];
  readonly gaps: Line[][];
}

const STRAY = /[^ \d()|#@+$*.pPbB_-]/u;
const withoutComment = (text: string): string => text.split(';', 1)[0].trimEnd();
/** `#12` is a title: no row ends in a run length. */
const mayBeRow = (row: string): boolean => row !== '' && !STRAY.test(row) && !/\d$/.test(row);

/** Tells the boards of a collection from the text around them. */
export function splitSections(texts: readonly string[]): Sections {
  const lines = texts.map((text, i) => ({ text, number: i + 1 }));
  const rows = texts.map(withoutComment);
  const isRow = rows.map(mayBeRow);
  unmarkCommentBlocks(texts, isRow);
  const sections: Sections = { boards: [], gaps: [] };
  let gapStart = 0;
  for (let first = 0; first < rows.length; first++) {
    if (!isRow[first] || !hasEdge(rows[first])) continue;
    let end = first;
    for (let i = first; isRow[i]; i++) if (hasEdge(rows[i]) || /[$@+]/.test(rows[i])) end = i + 1;
    refuseBrokenRow(rows, first - 1, isRow[first - 2]);
    refuseBrokenRow(rows, end, isRow[end + 1]);
    const board = lines.slice(first, end).map(({ number }) => ({ text: rows[number - 1], number }));
    if (isBoard(board)) {
      if (sections.boards.push(board) > MAX_PUZZLES) throw overLimit(MAX_PUZZLES, 'puzzles', first + 1);
      sections.gaps.push(lines.slice(gapStart, first));
      gapStart = end;
    }
    first = end - 1;
  }
  sections.gaps.push(lines.slice(gapStart));
  return sections;
}

/** A row begins and ends with a wall, or with a box on a goal. */
const hasEdge = (row: string): boolean => /[#*]/.test(row) || /B.*B/.test(row);

/** A line or two of `#` or `*` with no pusher or box is a rule drawn across the page. */
function isBoard(rows: readonly Line[]): boolean {
  const text = rows.map((row) => row.text).join('');
  return /[$@+]/.test(text) || (text.includes('#') && (rows.length > 2 || /[pb|]/i.test(text)));
}

/** A slip in a row would otherwise pass for a title, and cut its board short. */
function refuseBrokenRow(rows: readonly string[], index: number, isRowBeyond: boolean): void {
  const row = rows[index] ?? '';
  const stray = STRAY.exec(row);
  const hasWord = /\p{L}{3}/u.test(row);
  if (!/^[\s\d_-]*#/.test(row) || hasWord || !(row.endsWith('#') || isRowBeyond)) return;
  if (stray?.[0] === '\t') throw new InputError('a tab in a board; use spaces', index + 1);
  if (stray) throw new InputError(`unknown character ${quote(stray[0])} in a board`, index + 1);
}

/** Between `Comment:` and `Comment-End:`, a board is a drawing. */
function unmarkCommentBlocks(texts: readonly string[], isRow: boolean[]): void {
  let start = -1;
  texts.forEach((text, i) => {
    if (/^comment:/i.test(text)) start = i;
    if (!/^comment[-_]end\b/i.test(text) || start < 0) return;
    isRow.fill(false, start, i);
    start = -1;
  });
}
