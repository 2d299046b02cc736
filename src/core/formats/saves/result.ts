/** How a run of generated floors ended. */
export interface Result {
  readonly seed: string;
  /** The floors that were won. */
  readonly floors: number;
  readonly turns: number;
  readonly gold: number;
  readonly relics: number;
}

/** Deeper, then richer, then quicker. */
export const isBetter = (a: Result, b?: Result): boolean =>
  !b || (a.floors - b.floors || a.relics - b.relics || a.gold - b.gold || b.turns - a.turns) > 0;
