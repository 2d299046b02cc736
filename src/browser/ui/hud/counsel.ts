import type { Guidance, Leg, Route } from '../../../core/play/guidance';
import { COMPASS } from '../../../core/sim/direction';
import { turns } from '../words';
import { DEEDS } from './command-words';

/** How much of a winning way is told, at each asking. */
export const DETAILS = ['verdict', 'move', 'way'] as const;
export type Detail = (typeof DETAILS)[number];

/** The hint that is on the screen. */
export type Counsel =
  { readonly status: 'thinking' } | Exclude<Guidance, Route> | (Route & { readonly detail: Detail });

const HARMS: Record<Route['harm'], string> = {
  none: '',
  needed: ', but not without losing a heart',
  perhaps: ', though it may cost a heart',
};

/** A headline, and a line under it. */
export function verdictOf(counsel: Counsel): [string, string] {
  switch (counsel.status) {
    case 'thinking':
      return ['Looking for a way…', 'any move stops the search'];
    case 'unknown':
      return ['No answer from here', 'the search found no win, and could not rule one out'];
    case 'hopeless':
      return ['No win remains', 'and none was found by undoing'];
    case 'undo':
      return ['No win remains', `undo ${turns(counsel.turns)}${counsel.isFewest ? '' : ', or perhaps fewer'}`];
    case 'winnable': {
      const length = `in ${turns(counsel.legs.length)}${counsel.optimal ? '' : ' or fewer'}`;
      return ['It can still be won', length + HARMS[counsel.harm]];
    }
  }
}

const MOST_RUNS = 24;

/** The way by the compass, as the map shows it: "north ×3, wait, use east". */
export function wayWords(legs: readonly Leg[]): string {
  const runs: { words: string; count: number }[] = [];
  for (const { command } of legs) {
    const deed = command.verb === 'step' ? [] : [DEEDS[command.verb]];
    const words = [...deed, ...('direction' in command ? [COMPASS[command.direction]] : [])].join(' ');
    const last = runs.at(-1);
    if (last?.words === words) last.count++;
    else runs.push({ words, count: 1 });
  }
  const told = runs.slice(0, MOST_RUNS).map(({ words, count }) => (count > 1 ? `${words} ×${count}` : words));
  return told.join(', ') + (runs.length > MOST_RUNS ? ', … ask again further on' : '');
}
