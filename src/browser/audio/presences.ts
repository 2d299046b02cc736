import type { Guise } from '../../core/sim/guise';
import type { Level } from '../../core/sim/level';
import type { Figure } from '../../core/view/figure';
import { distance } from '../../core/view/places';
import type { Position } from '../../core/view/sight';

/** A living creature as the ear finds it: once, at the nearest of its parts. */
export interface Presence extends Position {
  readonly subject: string;
  readonly guise?: Guise;
  readonly weight: number;
  /** Cells between the eye and its body. */
  readonly gap: number;
  readonly isAsleep: boolean;
  readonly isHarmless: boolean;
}

const EARSHOT = 12;

export function presencesOf({ creatures }: Level, figures: readonly Figure[], eye: Position): Presence[] {
  // Parts never sleep of themselves.
  const sleepers = new Set(figures.filter(({ isAsleep }) => isAsleep).map(({ whole }) => whole));
  const nearest = new Map<number, Presence>();
  for (const figure of figures) {
    const { x, y, whole } = figure;
    const gap = distance(eye, figure) - figure.size / 2;
    if (gap >= (nearest.get(whole)?.gap ?? EARSHOT)) continue;
    if (figure.isDead || creatures[figure.creature].kind.part === 'ghost') continue;
    const { kind, size } = creatures[whole];
    const [isAsleep, isHarmless] = [sleepers.has(whole), kind.harmless === true];
    nearest.set(whole, { x, y, subject: kind.name, guise: kind.guise, weight: size, gap, isAsleep, isHarmless });
  }
  return [...nearest.values()];
}
