import { InputError } from '../input-error';
import type { LevelData } from '../print-level';
import { type Imported, NothingToImport } from './imported';
import { RunLengths } from './run-lengths';
import { readBoard } from './sokoban-board';
import { isMoves, type Notes, ownLines, propertyOf, shareNotes } from './sokoban-notes';
import { splitSections } from './sokoban-sections';
import { solutionOf } from './sokoban-solution';

const OTHER_GRID = /^game\s*[:=]\s*(hexoban|trioban|octoban)$/i;
const LONGEST_NAME = 60;
/** Of the collection's notes, which every level repeats. */
const MOST_HEADER = { lines: 16, characters: 200 };

/** The puzzles of a collection in XSB or .sok text, as levels with `goal: plates`. */
export function readSokoban(lines: readonly string[], source: string): Imported[] {
  const variant = lines.findIndex((line) => OTHER_GRID.test(line));
  if (variant >= 0)
    throw new InputError('these puzzles are not played on squares, so they cannot be imported', variant + 1);
  const sections = splitSections(lines);
  if (sections.boards.length === 0) throw new NothingToImport();
  const { header, puzzles } = shareNotes(sections);
  const collection = header.title && header.title.length <= LONGEST_NAME ? header.title : source;
  const editor = authorOf(header);
  const preface = textOf(header).slice(0, MOST_HEADER.lines).map(clipped);
  const runs = new RunLengths();

  return sections.boards.map((board, i) => {
    const notes = puzzles[i];
    const title = notes.title ?? String(i + 1);
    const author = authorOf(notes) ?? editor;
    const data: LevelData = {
      name: /^\d/.test(title) ? `${collection} ${title}` : title,
      intro: author && `From ${collection}, by ${author}`,
      hearts: 1,
      goal: 'plates',
      weapons: [],
      ...readBoard(board, runs),
    };
    const solution = solutionOf(data, notes, runs);
    return { data: { ...data, solution }, comments: [...preface, ...textOf(notes)] };
  });
}

const clipped = (text: string): string => text.slice(0, MOST_HEADER.characters);
const textOf = ({ lines }: Notes): string[] =>
  lines.filter((line) => line.text && !isMoves(line)).map(({ text }) => text);

function authorOf({ lines }: Notes): string | undefined {
  const author = propertyOf(ownLines(lines), 'author', 'copyright');
  return author && clipped(author);
}
