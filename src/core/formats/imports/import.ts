import { printLevel } from '../print-level';
import { stemOf } from '../sharing/file-kind';
import { checkText } from '../text';
import { type Imported, MAX_LINES, overLimit } from './imported';
import { isMovingAi, readMovingAi } from './moving-ai';
import { readSokoban } from './sokoban';

/**
 * The level files for the text of a Sokoban collection or a Moving AI map, with names that sort in its order. `source`
 * is its file's name, less the extension.
 */
export function importLevels(text: string, source: string): { name: string; text: string }[] {
  const lines = linesOf(text);
  const levels: Imported[] = isMovingAi(lines) ? [readMovingAi(lines, source)] : readSokoban(lines, source);
  const stem = stemOf(source);
  const digits = Math.max(3, String(levels.length).length);
  return levels.map(({ data, comments }, i) => ({
    name: `${stem}-${String(i + 1).padStart(digits, '0')}.yaml`,
    text: printLevel(data, comments),
  }));
}

function linesOf(text: string): string[] {
  checkText(text);
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw overLimit(MAX_LINES, 'lines', MAX_LINES + 1);
  // Files that were joined have a byte-order mark in the middle, web pages give no-break spaces, and chats a code fence.
  return lines.map((line) =>
    line
      .replace(/\ufeff|^```.*/g, '')
      .replaceAll('\u00a0', ' ')
      .trimEnd(),
  );
}
