import { isMap, isPair, isSeq, parseDocument, visit } from 'yaml';
import type { TerrainPack } from '../content/terrain-pack';
import { LEVEL_SCHEMA } from '../formats/level-schema';
import type { Schema } from '../formats/shape';

interface Completion {
  readonly label: string;
  readonly isKey: boolean;
  readonly about?: string;
}

/** Stands for the cursor while the text is parsed. */
const MARK = '\ue000';
const DEFINITIONS: Readonly<Record<string, Schema>> = LEVEL_SCHEMA.definitions;

const isContent = (line: string): boolean => /^\s*[^\s#]/.test(line);
const indentOf = (line: string): number => line.search(/\S/);

/** The top-level key and the one entry under it that hold the mark, so that a long file costs no more than a short one. */
function excerpt(lines: readonly string[], row: number): string {
  const top = lines.findLastIndex((line, at) => at <= row && /^[^\s#\-\]}]/.test(line));
  const first = lines.find((line, at) => at > top && isContent(line)) ?? '';
  const begins = (line: string): boolean => isContent(line) && indentOf(line) <= indentOf(first);
  const from = top === row ? row : lines.findLastIndex((line, at) => at <= row && begins(line));
  const to = lines.findIndex((line, at) => at > row && begins(line));
  return [...(from > top && top >= 0 ? [lines[top]] : []), ...lines.slice(from, to < 0 ? undefined : to)].join('\n');
}

/** Every schema that may apply where this one does, to a thing of some kind. */
function branches(schema: Schema, kind = ''): Schema[] {
  const wanted = schema.if?.properties?.kind;
  const holds = wanted && (wanted.enum ?? [wanted.const]).includes(kind);
  const parts = [
    schema.$ref && DEFINITIONS[schema.$ref.slice(schema.$ref.lastIndexOf('/') + 1)],
    ...(schema.anyOf ?? []),
    ...(schema.allOf ?? []),
    holds ? schema.then : schema.else,
  ];
  return [schema, ...parts.flatMap((part) => (part ? branches(part, kind) : []))];
}

const keyOf = (key: unknown): string => String(key).toLowerCase();

function valuesOf(schema: Schema): Completion[] {
  const words = schema.type === 'boolean' ? ['true', 'false'] : (schema.enum ?? (schema.const ? [schema.const] : []));
  return words.map((label) => ({ label, isKey: false, about: DEFINITIONS[label]?.description }));
}

const keysOf = ({ properties = {} }: Schema): Completion[] =>
  Object.entries(properties).map(([label, { description }]) => ({ label, isKey: true, about: description }));

/** The values that no schema knows: the level's own ids, and what packs offer. */
function namesFor(key: string, text: string, packs: readonly TerrainPack[]): Completion[] {
  if (key === 'opens' || key === 'to')
    return Array.from(text.matchAll(/\bid: *([\w-]+)/gi), ([, label]) => ({ label, isKey: false }));
  const offered = packs.flatMap<{ name: string; title: string }>((pack) =>
    key === 'packs' ? pack : key === 'kind' ? pack.creatures : key === 'terrain' ? pack.terrains : [],
  );
  return offered.map(({ name, title }) => ({ label: name, isKey: false, about: title }));
}

/** What may be written at an offset in a level's text, which need not be valid. */
export function completionsAt(text: string, offset: number, packs: readonly TerrainPack[] = []): Completion[] {
  const before = text.slice(0, offset).split('\n');
  const lines = `${text.slice(0, offset)}${MARK}${text.slice(offset)}`.split('\n');
  let found: Completion[] = [];
  visit(parseDocument(excerpt(lines, before.length - 1), { schema: 'failsafe' }), {
    Scalar(role, scalar, path) {
      if (!String(scalar.value).includes(MARK)) return undefined;
      if (scalar.type !== 'PLAIN') return visit.BREAK;
      let schemas: Schema[] = [LEVEL_SCHEMA];
      let taken: string[] = [];
      let lastKey = '';
      for (const [depth, node] of path.entries()) {
        if (isSeq(node)) schemas = schemas.flatMap((schema) => branches(schema)).flatMap(({ items }) => items ?? []);
        if (isMap(node)) {
          const kind = node.items.find(({ key }) => keyOf(key) === 'kind')?.value;
          schemas = schemas.flatMap((schema) => branches(schema, keyOf(kind)));
          taken = node.items.map(({ key }) => keyOf(key));
        }
        if (!isPair(node) || (role === 'key' && depth === path.length - 1)) continue;
        lastKey = keyOf(node.key);
        taken = [];
        schemas = schemas.flatMap((schema) => schema.properties?.[lastKey] ?? (schema.additionalProperties || []));
      }
      const here = role === 'key' ? schemas : schemas.flatMap((schema) => branches(schema));
      if (lastKey === '') taken = lines.flatMap((line) => /^(\w+):/.exec(line.toLowerCase())?.[1] ?? []);
      const mayBeKey = role === 'key' || /^[\s-]*\w*$/.test(before[before.length - 1]);
      found = [
        ...(mayBeKey ? here.flatMap(keysOf).filter(({ label }) => !taken.includes(label)) : []),
        ...(role === 'key' ? [] : [...here.flatMap(valuesOf), ...namesFor(lastKey, text, packs)]),
      ];
      return visit.BREAK;
    },
  });
  const byLabel = new Map<string, Completion>();
  for (const each of found) if (!byLabel.get(each.label)?.about) byLabel.set(each.label, each);
  return [...byLabel.values()];
}
