import type { Field } from '../textures/field';

/** One sheet of an example pack: a row of tiles. In each field, v runs up the picture. */
export interface Picture {
  readonly size: number;
  readonly tiles: readonly (readonly [field: Field, variant: number])[];
}
