import type { Recipes } from './recipe';
import { CREATURE_SOUNDS } from './recipes/creatures/creatures';
import { ITEMS } from './recipes/items';
import { MECHANISMS } from './recipes/mechanisms';
import { PLAYER } from './recipes/player';
import { SIGNALS } from './recipes/signals';
import { THEME_SOUNDS } from './recipes/themes/themes';
import { TRAPS } from './recipes/traps';
import { WEAPONS } from './recipes/weapons';
import { WOUNDS } from './recipes/wounds';
import { WRECKAGE } from './recipes/wreckage';

/** Every sound, by the name of its file. A cue plays the first that there is of `KIND-SUBJECT`, `KIND-THEME` and `KIND`. */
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
  ...THEME_SOUNDS,
};
