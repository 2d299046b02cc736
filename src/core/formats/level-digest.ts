import type { Level } from '../sim/level';
import { CRATE } from '../sim/tile';
import { parseLevel } from './level-file';

/** What the menus say of a level without loading it. */
export interface Digest {
  readonly title: string;
  readonly par: number;
  readonly relics: number;
  /** What it is about: its kinds of creature, and `door`, `crate` or `key`. */
  readonly subjects: readonly string[];
}

const relicsIn = ({ items }: Level): number => items.reduce((sum, { gives }) => sum + (gives.relics ?? 0), 0);

export function digestOf(text: string): Digest {
  const { level, solution = [] } = parseLevel(text);
  const whole = level.creatures.filter(({ ordinal }) => ordinal === 0);
  const fittings = {
    door: level.doors.length > 0,
    crate: level.tiles.some((tile) => tile & CRATE),
    key: level.doors.some(({ locked }) => locked),
  };
  const present = Object.entries(fittings).flatMap(([name, isThere]) => (isThere ? [name] : []));
  return {
    title: level.setting.name,
    par: solution.length,
    relics: relicsIn(level),
    subjects: [...new Set([...whole.map(({ kind }) => kind.name), ...present])],
  };
}
