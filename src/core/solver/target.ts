import type { State } from '../sim/state';

/** What a search is for. */
export interface Target {
  isMet(state: State): boolean;
  /** Never more than the turns that are still needed; HOPELESS only if no number would do. */
  estimate(state: State): number;
  /** For the fast search, in place of the estimate: how far off it feels, in whole turns. It may be wrong either way. */
  hunch?(state: State, estimate: number): number;
}

export const HOPELESS = 0xffffff;

export const isWon = ({ status }: State): boolean => status === 'won';
