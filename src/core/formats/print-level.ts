import { dump } from 'js-yaml';
import { printable } from './input-error';

/** A level as plain data, in the shape of the file: what `readLevel` takes. */
export interface LevelData {
  readonly map: string;
  readonly [key: string]: unknown;
}

/** Lists of things are written one thing to a line. */
const BLOCK_KEYS = ['legend', 'things', 'tests', 'torches', 'props'];

/** The text of a level file, with its keys in their given order, under some lines of comment. */
export function printLevel(data: LevelData, comments: readonly string[] = []): string {
  const entries = Object.entries(data).filter(([, value]) => value !== undefined);
  return [
    ...comments.map((line) => `${`# ${printable(line).replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')}`.trimEnd()}\n`),
    ...entries.map(([key, value]) => (key === 'map' ? printMap(data.map) : printEntry(key, value))),
  ].join('');
}

/** A first row that starts with a space would set the block's indentation, so its spaces become the bedrock they mean. */
function printMap(map: string): string {
  const [first, ...rest] = map.trimEnd().split('\n');
  const rows = [first.replace(/^ */, (spaces) => '#'.repeat(spaces.length)) || '#', ...rest];
  return `map: |\n${rows.map((row) => `${`  ${row}`.trimEnd()}\n`).join('')}`;
}

/** One key of a level file. What lies `flowLevel` deep in it is written on one line. */
export const printEntry = (key: string, value: unknown, flowLevel = BLOCK_KEYS.includes(key) ? 2 : 1): string =>
  dump(
    { [key]: value },
    {
      flowLevel,
      lineWidth: ['solution', 'replay'].includes(key) ? 120 : -1,
      noRefs: true,
      skipInvalid: true,
    },
  );
