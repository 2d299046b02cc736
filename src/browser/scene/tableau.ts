import { CREATURES, type Species } from '../../core/content/creatures';
import { shapeBodies } from '../../core/view/bodies';
import { type Figure, WATER_LEVEL } from '../../core/view/figure';
import { pieceAt } from '../../core/view/piece';

/** Where a creature lies, and then each of its parts: east and south of the middle, and its yaw. */
const LAYOUTS: Record<string, readonly (readonly [number, number, number])[]> = {
  serpent: [
    [0.25, -0.2, 0],
    [0.5, 0.55, 0],
    [-0.25, 0.65, 0],
    [-0.7, 0.05, 0],
    [-0.4, -0.55, 0],
  ],
  kraken: [
    [0, 0, 0],
    [-1, -0.6, 20],
    [1.05, -0.45, -20],
    [0.8, 0.9, 0],
  ],
  ivy: [
    [0, 0, 0],
    [-0.45, -0.15, 280],
    [0.45, -0.2, 70],
    [0.1, 0.45, 180],
  ],
  slayer: [[0, 0.25, 0]],
};

/** One creature set out to be looked at, in the middle of cell [0, 0]. */
export interface Tableau {
  readonly habitat: Species['habitat'];
  readonly size: number;
  readonly pieces: readonly Figure[];
}

export function tableauOf(kind: string): Tableau {
  const species = (CREATURES as readonly Species[]).find(({ name }) => name === kind);
  if (!species) throw new Error(`There is no creature called ${kind}`);
  const { habitat, size = 1, parts } = species;
  const lift = habitat === 'water' ? WATER_LEVEL : 0;
  const figures = (LAYOUTS[kind] ?? [[0, 0, 0]]).map(([east, south, yaw], creature) => ({
    ...pieceAt(creature > 0 && parts ? parts.species.name : kind, { x: 0.5 + east, y: 0.5 + south }, { yaw, lift }),
    ...{ creature, whole: 0, size: creature > 0 ? 1 : size, isAsleep: false, isDead: false, wounds: 0 },
  }));
  return { habitat, size, pieces: shapeBodies(figures, (x, y) => x === 0 && y === 0) };
}
