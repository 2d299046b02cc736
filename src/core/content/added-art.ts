import type { AddedTerrain, Art } from '../sim/guise';
import type { Setting } from '../sim/level';
import { type Slot, slotsOf, themeNamed } from './themes';

export type Painted = AddedTerrain & { readonly art: Art };

/** The texture arrays that follow the theme's: one for each size of sheet, whichever packs its terrains come from. */
export function addedArraysOf({ terrains }: Setting): Painted[][] {
  const painted = terrains.filter((terrain): terrain is Painted => terrain.art !== undefined);
  const sizes = [...new Set(painted.map(({ art }) => art.size))];
  return sizes.map((size) => painted.filter(({ art }) => art.size === size));
}

/** The theme's materials and the packs' terrains, each by its name. */
export function slotsIn(setting: Setting): Record<string, Slot> {
  const slots = slotsOf(themeNamed(setting.theme));
  for (const [index, terrains] of addedArraysOf(setting).entries()) {
    let layer = 0;
    for (const { name, art } of terrains) {
      slots[name] = { array: index + 1, layer, variants: art.tiles.length };
      layer += art.tiles.length;
    }
  }
  return slots;
}
