import type { Level } from '../sim/level';
import { parseLevel } from './level-file';

/** What the menus say of a level without loading it. */
export interface Digest {
  readonly title: string;
  readonly par: number;
  readonly relics: number;
}

const relicsIn = ({ items }: Level): number => items.reduce((sum, { gives }) => sum + (gives.relics ?? 0), 0);

export function digestOf(text: string): Digest {
  const { level, solution = [] } = parseLevel(text);
  return { title: level.setting.name, par: solution.length, relics: relicsIn(level) };
}
