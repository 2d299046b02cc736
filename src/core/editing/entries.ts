import { dump } from 'js-yaml';
import { isMap, isNode, isScalar, isSeq, type Pair, parseDocument, type YAMLMap, type YAMLSeq } from 'yaml';
import { printCommands } from '../formats/commands';
import { InputError } from '../formats/input-error';
import { titleOf } from '../formats/sharing/campaign-file';
import type { Command } from '../sim/command';

// Each of these changes one entry of a level's text, and leaves every other character as it was.

const NAME_ENTRY = /^name[ \t]*:.*(\n[ \t]+[^\s#].*)*/im;

/** As YAML on one line, which may stand inside brackets too. */
const inline = (value: unknown): string =>
  dump([value], { flowLevel: 0, lineWidth: -1, noRefs: true, skipInvalid: true }).trim().slice(1, -1);

const splice = (text: string, from: number, to: number, insert = ''): string =>
  text.slice(0, from) + insert + text.slice(to);
const startOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;
const lineStart = (text: string, at: number): number => text.lastIndexOf('\n', at - 1) + 1;
const lineEnd = (text: string, at: number): number => `${text}\n`.indexOf('\n', at);
const marginAt = (text: string, at: number): string => ' '.repeat(at - lineStart(text, at));

/** Past its last character, and before any comment. */
function endOf(text: string, node: unknown): number {
  if (isMap(node) && !node.flow) return endOf(text, node.items.at(-1)?.value);
  if (isSeq(node) && !node.flow) return endOf(text, node.items.at(-1));
  return isNode(node) ? text.slice(0, node.range?.[1]).trimEnd().length : 0;
}

const rootOf = (text: string): unknown => parseDocument(text, { schema: 'failsafe', uniqueKeys: false }).contents;

const pairOf = (map: unknown, key: string): Pair | undefined =>
  isMap(map) ? map.items.find((pair) => isScalar(pair.key) && String(pair.key.value).toLowerCase() === key) : undefined;

/** `written` is all that follows the colon. */
function withPair(text: string, map: unknown, key: string, written: string): string {
  const pair = pairOf(map, key);
  if (pair) return splice(text, endOf(text, pair.key), endOf(text, pair.value), `:${written}`);
  const start = startOf(map);
  if ((map as YAMLMap).flow) return splice(text, start + 1, start + 1, ` ${key}:${written},`);
  const end = lineEnd(text, endOf(text, map));
  return splice(text, end, end, `\n${marginAt(text, start)}${key}:${written}`);
}

/** Takes the item that lies between two offsets out of a list or mapping. */
function without(text: string, { flow }: YAMLMap | YAMLSeq, from: number, to: number): string {
  if (flow) return splice(text, from, to + (/^\s*,\s*/.exec(text.slice(to))?.[0].length ?? 0));
  const start = dashBefore(text, from) ?? from;
  return splice(text, lineStart(text, start), lineEnd(text, to) + 1);
}

/** Where the dash before an item is, if it has one. */
function dashBefore(text: string, from: number): number | undefined {
  const before = text.slice(0, from).trimEnd();
  return /(^|\n) *-$/.test(before.slice(-200)) ? before.length - 1 : undefined;
}

function withoutPair(text: string, map: unknown, key: string): string {
  const pair = pairOf(map, key);
  return pair ? without(text, map as YAMLMap, startOf(pair.key), endOf(text, pair.value)) : text;
}

/** Nothing, if the name cannot be read. Faults elsewhere do not matter. */
export function nameIn(text: string): string | undefined {
  try {
    return titleOf(NAME_ENTRY.exec(text)?.[0] ?? text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The text need not be valid. */
export function withName(text: string, name: string): string {
  const entry = NAME_ENTRY.exec(text);
  const line = `name: ${inline(name)}`;
  if (entry)
    return splice(
      text,
      entry.index,
      entry.index + entry[0].length,
      nameIn(text) === undefined ? line : withPair(entry[0], rootOf(entry[0]), 'name', ` ${inline(name)}`),
    );
  const root = rootOf(text);
  if (!isMap(root)) return `${line}\n${text}`;
  if (root.flow || pairOf(root, 'name')) return withPair(text, root, 'name', ` ${inline(name)}`);
  return splice(text, startOf(root), startOf(root), `${line}\n${marginAt(text, startOf(root))}`);
}

/** Without moves, it has no solution. */
export const withSolution = (text: string, moves?: readonly Command[]): string =>
  moves
    ? withPair(text, rootOf(text), 'solution', ` ${inline(printCommands(moves))}`)
    : withoutPair(text, rootOf(text), 'solution');

function testsOf(root: unknown): YAMLSeq | undefined {
  const tests = pairOf(root, 'tests')?.value;
  return isSeq(tests) && tests.items.length > 0 ? tests : undefined;
}

export function withTest(text: string, test: Readonly<Record<string, unknown>>): string {
  const root = rootOf(text);
  const tests = testsOf(root);
  const lines = Object.entries(test).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${inline(value)}`));
  const block = (margin: string): string => `\n${margin}- ${lines.join(`\n${margin}  `)}`;
  if (!tests)
    return withPair(
      text,
      root,
      'tests',
      (root as YAMLMap).flow ? ` [${inline(test)}]` : block(`${marginAt(text, startOf(root))}  `),
    );
  const last = endOf(text, tests.items.at(-1));
  if (tests.flow) return splice(text, last, last, `, ${inline(test)}`);
  return splice(text, lineEnd(text, last), lineEnd(text, last), block(marginAt(text, startOf(tests))));
}

export function withoutTest(text: string, index: number): string {
  const root = rootOf(text);
  const tests = testsOf(root);
  if (!tests) return text;
  if (tests.items.length === 1) return withoutPair(text, root, 'tests');
  return without(text, tests, startOf(tests.items[index]), endOf(text, tests.items[index]));
}

export function withExpectation(text: string, index: number, expect: unknown): string {
  const test = testsOf(rootOf(text))?.items[index];
  return isMap(test) ? withPair(text, test, 'expect', ` ${inline(expect)}`) : text;
}

export const lineOfTest = (text: string, index: number): number =>
  text.slice(0, startOf(testsOf(rootOf(text))?.items[index])).split('\n').length;
