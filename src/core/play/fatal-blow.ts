import { costsHeart } from '../sim/events';
import { foresee } from '../sim/step';
import { type Harm, harmsIn } from '../view/foresight/harm';
import type { History } from './history';

/** The blow that lost the game, if it is lost. The last turn is tried again, since a history keeps no events. */
export function fatalBlow({ state, entries, cursor }: History): Harm | undefined {
  const last = entries[cursor - 1];
  if (state.status !== 'lost' || !last || last.action === 'restart') return undefined;
  state.flip(last.delta);
  const events = foresee(state, last.action);
  state.flip(last.delta);
  const loss = events.findIndex(({ kind }) => kind === 'lost');
  return harmsIn(events)[events.slice(0, loss).filter(costsHeart).length - 1];
}
