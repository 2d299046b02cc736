import type { GameEvent } from '../../sim/events';
import type { Awareness } from './awareness';
import { type Harm, harmsIn } from './harm';

/** What one command would cost. */
export interface Forecast {
  /** `mystery`: it costs a heart, and the player can know no cause. `pending`: it has yet to be tried. */
  readonly verdict: 'pending' | 'refused' | 'safe' | 'danger' | 'mystery';
  readonly hearts: number;
  readonly isFatal: boolean;
  /** Only those whose cause the player can know. */
  readonly harms: readonly Harm[];
}

export const PENDING: Forecast = { verdict: 'pending', hearts: 0, isFatal: false, harms: [] };

export function forecastOf(events: readonly GameEvent[], awareness: Awareness): Forecast {
  const all = harmsIn(events);
  if (all.length === 0) return { ...PENDING, verdict: events[0].kind === 'refused' ? 'refused' : 'safe' };
  const harms = all.filter((harm) => awareness.ofHarm(harm));
  return {
    verdict: harms.length > 0 ? 'danger' : 'mystery',
    hearts: all.reduce((sum, { damage }) => sum + damage, 0),
    isFatal: events.some(({ kind }) => kind === 'lost'),
    harms,
  };
}
