import type { Level } from '../sim/level';
import { parseLevel } from './level-file';

/** What the menus say of a level without loading it. */
export interface Digest {
  readonly title: string;
  readonly par: number;
  readonly relics: number;
  /** The kinds of creature that it starts with. */
  readonly kinds: readonly string[];
}

const relicsIn = ({ items }: Level): number => items.reduce((sum, { gives }) => sum + (gives.relics ?? 0), 0);

export function digestOf(text: string): Digest {
  const { level, solution = [] } = parseLevel(text);
  const whole = level.creatures.filter(({ ordinal }) => ordinal === 0);
  return {
    title: level.setting.name,
    par: solution.length,
    relics: relicsIn(level),
    kinds: [...new Set(whole.map(({ kind }) => kind.name))],
  };
}
