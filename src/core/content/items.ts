import type { Pack, Stock } from '../sim/pack';

export interface ItemKind {
  /** Its kind in a level file, and its model. */
  readonly name: string;
  /** The stock that `count` sets, and the usual count. */
  readonly counted?: readonly [Stock, number];
  readonly weapon?: Stock;
}

export const ITEMS = [
  { name: 'sword', weapon: 'sword' },
  { name: 'bombs', counted: ['bombs', 3] },
  { name: 'crossbow', weapon: 'crossbow', counted: ['bolts', 5] },
  { name: 'bolts', counted: ['bolts', 5] },
  { name: 'potion', counted: ['potions', 1] },
  { name: 'key', counted: ['keys', 1] },
  { name: 'gold', counted: ['gold', 10] },
  { name: 'relic', counted: ['relics', 1] },
] as const satisfies readonly ItemKind[];

export type ItemName = (typeof ITEMS)[number]['name'];

/** The words of a level's `weapons`, and the item that each stands for. */
export const WEAPONS: Record<string, ItemName | undefined> = {
  sword: 'sword',
  bomb: 'bombs',
  bombs: 'bombs',
  crossbow: 'crossbow',
  none: undefined,
};

export function contentsOf({ counted, weapon }: ItemKind, count?: number): Partial<Pack> {
  return { ...(weapon && { [weapon]: 1 }), ...(counted && { [counted[0]]: count ?? counted[1] }) };
}
