import { nameOfWhole } from '../../../core/play/faced';
import { type Cause, costsHeart, type GameEvent } from '../../../core/sim/events';
import type { Level } from '../../../core/sim/level';

const HARMS: Partial<Record<Cause, string>> = {
  drop: 'You fell through a trapdoor',
  blast: 'Caught in a blast',
  spikes: 'Impaled on spikes',
  hook: 'Hooked by a slayer',
  shot: 'Shot by a warden',
};

/** What took the last heart, if these events lost the game. */
export function fateIn(level: Level, events: readonly GameEvent[]): string | undefined {
  const loss = events.findIndex(({ kind }) => kind === 'lost');
  const blow = events.slice(0, Math.max(0, loss)).findLast(costsHeart);
  if (blow?.kind !== 'strike') return blow && HARMS[blow.cause];
  const name = nameOfWhole(level, blow.creature);
  return `Struck down by ${name === 'ivy' ? '' : /^[aeiou]/.test(name) ? 'an ' : 'a '}${name}`;
}
