import { documentsOf } from './documents';

/** The files that a link can carry. */
export const SHARED_KINDS = ['level', 'campaign', 'replay'] as const;
export type SharedKind = (typeof SHARED_KINDS)[number];

const HEADING = /^\ufeff?["']?(campaign|replay)["']?[ \t]*:/im;

/** What some YAML is, by the key that heads it. It may still have faults. */
export function sharedKindOf(text: string): SharedKind {
  if (!HEADING.test(text)) return 'level';
  const [first] = documentsOf(text);
  const key = HEADING.exec(first?.text ?? '')?.[1];
  return (key?.toLowerCase() as SharedKind | undefined) ?? 'level';
}

/** What a text file is. `foreign` is anything else, which may be a Sokoban collection or a Moving AI map. */
export function fileKindOf(name: string, text: string): SharedKind | 'saves' | 'foreign' {
  if (/^\s*\{/.test(text) && /"(stored|saves)"\s*:/.test(text)) return 'saves';
  const isYaml = /\.ya?ml$/i.test(name) || /(^|[{,])[ \t]*["']?map["']?[ \t]*:[ \t]*([|>"']|$)/im.test(text);
  return isYaml ? sharedKindOf(text) : 'foreign';
}

const LONGEST_STEM = 60;

/** A name as part of a file's name. */
export function stemOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? ['level'];
  return [...words.join('-')].slice(0, LONGEST_STEM).join('');
}

export const fileNameOf = (kind: SharedKind, name: string): string =>
  `${stemOf(name)}${kind === 'level' ? '' : `.${kind}`}.yaml`;
