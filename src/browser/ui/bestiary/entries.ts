import type { CreatureName } from '../../../core/content/creatures';
import { parseLevel } from '../../../core/formats/level-file';
import type { LevelTest } from '../../../core/formats/level-tests';
import type { Level, Spawn } from '../../../core/sim/level';

const FILES = import.meta.glob<string>('../../../../assets/bestiary/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A tiny level that shows a kind's rule. */
export interface Diagram {
  readonly level: Level;
  /** The level's tests. Each plays on from the one before, and its name is the caption meanwhile. */
  readonly scenes: readonly LevelTest[];
}

export function diagramOf(name: CreatureName): Diagram {
  const { level, tests } = parseLevel(FILES[`../../../../assets/bestiary/${name}.yaml`]);
  return { level, scenes: tests };
}

export interface Figures extends Pick<Spawn, 'health' | 'damage' | 'size'> {
  /** The cells that a body which bends or grows has at its fullest. */
  readonly cells?: number;
}

/** The figures of the diagram's own creature, which comes first in it. Its limbs' blows count as its own. */
export function figuresOf({ level: { creatures } }: Diagram): Figures {
  const [{ health, damage, size }] = creatures;
  const parts = creatures.filter(({ kind }) => kind.part && kind.part !== 'ghost');
  const carried = parts.filter(({ mover }) => !mover).length;
  const cells = carried > 0 ? carried + 1 : undefined;
  return { health, size, cells, damage: Math.max(damage, ...parts.map((part) => part.damage)) };
}
