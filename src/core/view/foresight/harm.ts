import { type Cause, costsHeart, type GameEvent } from '../../sim/events';
import type { Cell } from '../../sim/grid';

/** One blow to the player, and who or what deals it. */
export interface Harm {
  readonly cause: Cause | 'strike';
  /** None for a trap or a bomb. */
  readonly creature?: number;
  readonly from: Cell;
  readonly damage: number;
}

const DEEDS: Partial<Record<Cause, GameEvent['kind']>> = { hook: 'hook', shot: 'fire' };

/** The blows of one turn, in order, up to the one that takes the last heart. */
export function harmsIn(events: readonly GameEvent[]): Harm[] {
  const loss = events.findIndex(({ kind }) => kind === 'lost');
  return (loss < 0 ? events : events.slice(0, loss)).filter(costsHeart).map((blow) => {
    const { from, damage } = blow;
    if (blow.kind === 'strike') return { cause: 'strike', creature: blow.creature, from, damage };
    const deed = events.find((event) => event.kind === DEEDS[blow.cause] && 'from' in event && event.from === from);
    return { cause: blow.cause, creature: deed && 'creature' in deed ? deed.creature : undefined, from, damage };
  });
}
