import { InputError } from '../input-error';
import { MAX_MARKS } from '../limits';
import { checkText } from '../text';
import { TOO_MANY_MARKS } from '../yaml-size';

/** One YAML document of a file that has several, just as it was written. */
export interface Document {
  readonly text: string;
  /** The lines of the file that come before it. */
  readonly linesBefore: number;
}

/** In the first column, these part documents wherever they stand, even inside a block. */
const MARKER = /^\ufeff?(?:---|\.\.\.)(?=\s|$)/;
const DIRECTIVE = /^\ufeff?%/;
const CONTENT = /^\s*[^\s#]/;

/** Comments that stand alone between two markers stay with the document below them, and the last with the one above. */
export function* documentsOf(text: string): Generator<Document> {
  checkText(text);
  let finished: Document | undefined;
  let [lines, linesBefore, hasContent, count] = [[] as string[], 0, false, 0];
  for (const [line] of text.matchAll(/[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n/g)) {
    if (++count > MAX_MARKS) throw new InputError(TOO_MANY_MARKS, count);
    const isMarker = MARKER.test(line);
    if (isMarker && hasContent) {
      finished = { text: lines.join(''), linesBefore };
      [lines, hasContent] = [[], false];
    }
    // Files that were joined have a byte-order mark in the middle.
    const kept = isMarker ? line.replace(MARKER, '').replace(/^[ \t]+/, '') : line.replace(/^\ufeff/, '');
    if (lines.length === 0) linesBefore = count - 1;
    if (isMarker && lines.length === 0 && kept.trim() === '') continue;
    const isDirective: boolean = !hasContent && DIRECTIVE.test(kept);
    lines.push(isDirective ? `#${kept}` : kept);
    if (hasContent || isDirective || !CONTENT.test(kept)) continue;
    hasContent = true;
    if (finished) yield finished;
    finished = undefined;
  }
  if (finished) yield { ...finished, text: finished.text + (lines.length > 0 ? `\n${lines.join('')}` : '') };
  else if (hasContent) yield { text: lines.join(''), linesBefore };
}

/** A file of a heading and some levels. A level's own markers are dropped, and nothing else of it. */
export function printDocuments(heading: string, levels: readonly string[]): string {
  const texts = levels.map((level) => Array.from(documentsOf(level), ({ text }) => text).join('') || level);
  return [heading, ...texts].map((text) => (/[\r\n]$/.test(text) ? text : `${text}\n`)).join('---\n');
}

/** A fault in a document, with its line in the whole file. */
export const inFile = ({ linesBefore }: Document, error: unknown): unknown =>
  error instanceof InputError ? Object.assign(error, { line: linesBefore + (error.line ?? 1) }) : error;

export function within<Value>(document: Document, read: (text: string) => Value): Value {
  try {
    return read(document.text);
  } catch (error) {
    throw inFile(document, error);
  }
}
