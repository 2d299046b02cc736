import { hunter } from '../sim/hunter/hunter';
import type { Kind } from '../sim/kind';

/** A creature's model and voice are the assets that bear its name. */
export const CREATURES = [
  { name: 'chaser', size: 1, force: 0, mover: hunter },
  { name: 'hulk', size: 2, force: 1, mover: hunter },
  { name: 'colossus', size: 3, force: 2, mover: hunter },
] as const satisfies readonly Kind[];

export type CreatureName = (typeof CREATURES)[number]['name'];
