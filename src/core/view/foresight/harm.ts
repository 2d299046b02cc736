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

/** The blows of one turn. Those past the last heart count too, since creatures strike in no order. */
export function harmsIn(events: readonly GameEvent[]): Harm[] {
  return events.filter(costsHeart).map((blow) => {
    const { from, damage } = blow;
    if (blow.kind === 'strike') return { cause: 'strike', creature: blow.creature, from, damage };
    const deed = events.find((event) => event.kind === DEEDS[blow.cause] && 'from' in event && event.from === from);
    return { cause: blow.cause, creature: deed && 'creature' in deed ? deed.creature : undefined, from, damage };
  });
}
