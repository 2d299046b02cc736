import type { Cause } from '../sim/events';

/** Milliseconds after a turn begins to be shown. The models' clips are made to these. */
export const FOOTFALL_MS = 90;
export const SMASH_MS = 45;
/** When a lunge or a blow lands in the creatures' clips. */
export const IMPACT_MS = 160;
export const FILL_MS = 380;
export const SECRET_MS = 300;
export const ENDING_MS = 420;

/** A thrown bomb leaves the hand, and lands. */
export const RELEASE_MS = 130;
export const LANDING_MS = 430;
export const LOOSE_MS = 50;

/** When each kind of blow lands. The player's come before the creatures' steps end, and the rest after. */
export const BLOW_MS: Record<Cause, number> = {
  sword: 120,
  bolt: 130,
  spikes: 170,
  hook: 200,
  shot: 200,
  blast: 220,
  drop: 200,
  trapped: 160,
  cut: 240,
};
