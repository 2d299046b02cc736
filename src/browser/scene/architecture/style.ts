import type { MaterialName } from '../../../core/content/themes';
import type { Curve } from './curve';
import type { Section } from './moulding';

/** A stretch of a pier. Each ring is a height, how far it stands proud of the shaft, and its exposure. */
export interface Tier {
  readonly shape: 'square' | 'round';
  readonly material: MaterialName;
  readonly rings: readonly (readonly [height: number, proud: number, exposure: number])[];
}

/** The order of architecture that a theme is built in. */
export interface Style {
  /** The least height at which a hall's vault begins. */
  readonly spring: number;
  readonly vaults: Readonly<Record<'hall' | 'corridor', Curve>>;
  /** The half-width of a hall's piers. */
  readonly greatPier: number;
  /** How far below the vault a hall's capitals end. A long drop leaves room for an arch from pier to pier. */
  readonly drop: number;
  /** A pier from the floor to the top of its capital. */
  pier(top: number): readonly Tier[];
  readonly ribs: {
    /** Across a hall from pier to pier, and across a corridor. */
    readonly great: Section;
    readonly slim: Section;
    /** On the creases of a hall's vault. */
    readonly fold?: Section;
    /** Between the great ribs, where the roof is flat. */
    readonly joist?: Section;
  };
  /** Half of a niche, from its sill up the jamb and round to the apex: the distance from the middle, and the height. */
  readonly niche: readonly (readonly [number, number])[];
  /** A skylight needs a cell this far from the walls. */
  readonly skylightDepth: number;
  /** Whether its skylights are where the roof has fallen in. */
  readonly isBroken?: boolean;
  /** The prop that hangs in through them. */
  readonly creeper?: string;
}

/** High enough that a niche is never taken for a way through. */
export const SILL = 0.3;
