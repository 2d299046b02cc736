import type { Line, Sections } from './sokoban-sections';

/** The text that belongs to a collection or to one puzzle. */
export interface Notes {
  readonly title?: string;
  readonly lines: readonly Line[];
}

const LONGEST_TITLE_BLOCK = 3;
const PROPERTY =
  /^(title|author|collection|set|copyright|e-?mail|url|licen[cs]e|date[\w ]{0,20}|comment[\w-]{0,4}|solution[^:]{0,40})\s*:(.*)/i;

export const isMoves = ({ text }: Line): boolean => /^[udlr\d\s()[\]{}*]+$/i.test(text) && /[udlr]/i.test(text);
const isPlain = (line?: Line): line is Line => Boolean(line?.text && !PROPERTY.test(line.text) && !isMoves(line));

/** The value of the first `Key: value` line with one of some keys, which are tried in order. */
export function propertyOf(lines: readonly Line[], ...keys: string[]): string | undefined {
  const pairs = lines.map(({ text }) => PROPERTY.exec(text)).filter((pair) => pair?.[2].trim());
  return keys.map((key) => pairs.find((pair) => pair?.[1].toLowerCase() === key)?.[2].trim()).find(Boolean);
}

/** What follows a puzzle's first moves is about its saved games, which have titles and authors of their own. */
export function ownLines(lines: readonly Line[]): readonly Line[] {
  const end = lines.findIndex(isMoves);
  return end < 0 ? lines : lines.slice(0, end);
}

/** Shares out the text between boards. Each puzzle has the lines that introduce it, and the rest of those after it. */
export function shareNotes(sections: Sections): { header: Notes; puzzles: Notes[] } {
  const gaps = sections.gaps.map((gap) => gap.filter(({ text }) => !text.startsWith('::')).map(uncommented));
  const areKeysAbove = propertyOf(gaps[gaps.length - 1], 'title') === undefined;
  let leads = gaps.slice(0, -1).map((gap, i) => leadOf(gap, i === 0, areKeysAbove));
  const firstsBelow = gaps.slice(1).map(([first]) => first);
  // Under each board is one line, and above none is another.
  const areTitlesBelow =
    firstsBelow.every(isPlain) &&
    (leads.length > 1 ? leads.slice(1).every((lead, i) => !lead[0] || lead[0] === firstsBelow[i]) : !leads[0][0]);
  if (areTitlesBelow) leads = leads.map(() => []);

  const rests = gaps.map((gap, i) => gap.filter(({ number }) => number < (leads[i]?.[0]?.number ?? Infinity)));
  const puzzles = leads.map((lead, i) => {
    const lines = [...lead, ...rests[i + 1]];
    const titleLine = areTitlesBelow ? firstsBelow[i] : lead.find(isPlain);
    return {
      title: propertyOf(ownLines(lines), 'title') ?? titleLine?.text,
      lines: lines.filter((line) => line !== titleLine),
    };
  });
  const title = propertyOf(rests[0], 'collection', 'set', 'title') ?? rests[0].find(isPlain)?.text;
  return { header: { title, lines: rests[0] }, puzzles };
}

/** A rule drawn across the page counts as blank. */
function uncommented({ text, number }: Line): Line {
  const words = text.replace(/^[\s;]+/, '');
  return { text: /^[-=_#*~\s]*$/.test(words) ? '' : words, number };
}

/** The lines at the end of a gap that introduce the next board. */
function leadOf(gap: readonly Line[], isFirst: boolean, areKeysAbove: boolean): Line[] {
  const end = gap.findLastIndex(({ text }) => text !== '') + 1;
  const start = gap.slice(0, end).findLastIndex(({ text }) => text === '') + 1;
  const paragraph = gap.slice(start, end);
  const touchesNext = end === gap.length;
  const touchesLast = start === 0 && !isFirst;
  if (paragraph.length === 1 && isPlain(paragraph[0])) return paragraph;
  if (areKeysAbove && (touchesNext || !(isFirst || touchesLast)) && propertyOf(paragraph, 'title')) return paragraph;
  if (touchesNext && !touchesLast && paragraph.length <= LONGEST_TITLE_BLOCK && isPlain(paragraph[0])) return paragraph;
  return touchesNext ? paragraph.slice(-1).filter(isPlain) : [];
}
