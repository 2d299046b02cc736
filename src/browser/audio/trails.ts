import type { Level } from '../../core/sim/level';
import type { Figure } from '../../core/view/figure';
import type { Happening } from './choice';

/** A trail of ghosts grows without an event, so its tip is watched. */
export class Trails {
  /** The last ghost of each trail, by the creature that lays it. */
  private tips = new Map<number, Figure>();

  constructor(private readonly level: Level) {}

  /** One happening at the tip of each trail that is longer than it was. */
  advance(figures: readonly Figure[]): Happening[] {
    const { creatures } = this.level;
    const before = this.tips;
    const ghosts = figures.filter(({ creature, isDead }) => !isDead && creatures[creature].kind.part === 'ghost');
    this.tips = new Map(ghosts.map((ghost) => [ghost.whole, ghost]));
    return [...this.tips.values()]
      .filter(({ creature, whole }) => creature > (before.get(whole)?.creature ?? whole))
      .map(({ x, y, whole }) => {
        const { name, guise } = creatures[whole].kind;
        return { kind: 'trail', subject: name, guise, weight: 1, x, y };
      });
  }
}
