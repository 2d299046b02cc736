import type { Recipes } from './recipe';
import { AMBIENCE } from './recipes/ambience';
import { CREATURE_SOUNDS } from './recipes/creatures/creatures';
import { ITEMS } from './recipes/items';
import { MECHANISMS } from './recipes/mechanisms';
import { MUSIC } from './recipes/music';
import { PLAYER } from './recipes/player';
import { SIGNALS } from './recipes/signals';
import { TRAPS } from './recipes/traps';
import { WEAPONS } from './recipes/weapons';
import { WOUNDS } from './recipes/wounds';
import { WRECKAGE } from './recipes/wreckage';

/** Every sound, by the name of its file. A cue plays `KIND-SUBJECT`, or `KIND` if there is none. */
export const CATALOGUE: Recipes = {
  ...PLAYER,
  ...WOUNDS,
  ...WEAPONS,
  ...ITEMS,
  ...MECHANISMS,
  ...TRAPS,
  ...WRECKAGE,
  ...CREATURE_SOUNDS,
  ...SIGNALS,
  ...AMBIENCE,
  ...MUSIC,
};
