import { unlessFaulty } from '../input-error';
import { Keys } from '../keys';
import { readPackNames } from '../level-packs';
import { YamlFile } from '../yaml-file';
import { documentsOf } from './documents';

/** The packs that the levels of a file name. A level that cannot be made out names none. */
export function packsNamedIn(file: string): string[] {
  const levels = [...documentsOf(file)].filter(({ text }) => /packs/i.test(text));
  return [...new Set(levels.flatMap(({ text }) => unlessFaulty(() => namesIn(text)) ?? []))];
}

const namesIn = (level: string): string[] => [...readPackNames(new Keys(new YamlFile(level).root).get('packs')).keys()];
