import { InputError } from '../input-error';
import { Keys } from '../keys';
import { readPackNames } from '../level-packs';
import { YamlFile } from '../yaml-file';
import { documentsOf } from './documents';

/** The packs that the levels of a file name. A level that cannot be made out names none. */
export function packsNamedIn(file: string): string[] {
  const names = [...documentsOf(file)].flatMap(({ text }) => {
    try {
      return /packs/i.test(text) ? [...readPackNames(new Keys(new YamlFile(text).root).get('packs')).keys()] : [];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  return [...new Set(names)];
}
