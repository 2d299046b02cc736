/** What the player can carry. Each is a count; a weapon is 0 or 1. */
export const STOCKS = ['sword', 'crossbow', 'bombs', 'bolts', 'potions', 'keys', 'gold', 'relics'] as const;
export type Stock = (typeof STOCKS)[number];
export type Pack = Readonly<Record<Stock, number>>;

export const mostOf = (stock: Stock): number => (stock === 'sword' || stock === 'crossbow' ? 1 : 999_999);
