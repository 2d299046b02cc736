import type { AddedTerrain, Guise, Named } from '../sim/guise';
import type { Habitat, Kind } from '../sim/kind';
import type { Gait } from '../sim/movers/beeliner';
import type { TerrainRules } from '../sim/tile';
import { type CreatureName, type Species, speciesNamed } from './creatures';
import type { TerrainName } from './terrain';

/** Files by their paths, with `/` between folders. */
export type PackFiles = Readonly<Record<string, Uint8Array>>;

/** A pack that has been read and checked. It is plain data, so it can be posted to a worker. */
export interface TerrainPack {
  readonly name: string;
  readonly title: string;
  readonly about?: string;
  readonly terrains: readonly PackTerrain[];
  readonly creatures: readonly PackCreature[];
  /** The manifest and the sheets that it names: all that it takes to read the pack again. */
  readonly files: PackFiles;
}

export interface PackTerrain extends Omit<AddedTerrain, 'tile' | 'glyph'> {
  /** The built-in terrain that it is built, heard and charted as. */
  readonly like: TerrainName;
  readonly rules: TerrainRules;
}

export const TRAITS = ['armoured', 'harmless', 'stares', 'leads'] as const;

export interface PackCreature extends Guise {
  readonly like: CreatureName;
  readonly model: CreatureName;
  /** What it has in place of the numbers and traits of the kind that it is like. */
  readonly changes: Pick<Species, 'size' | 'health' | 'damage' | 'force' | 'tuning'> & { readonly habitat?: Habitat };
  readonly traits: readonly (typeof TRAITS)[number][];
  readonly gait?: Gait;
  /** What it hatches, in place of roaches: a built-in kind, or a creature of the same pack. */
  readonly young?: CreatureName | PackCreature;
}

/** A pack's creature as a row of the table of creatures. */
export function speciesOf({ model, changes, traits, gait, young, ...guise }: PackCreature): Species {
  const { gaits, parts, ...like } = speciesNamed(guise.like);
  const hatched = typeof young === 'string' ? speciesNamed(young) : young && speciesOf(young);
  // Limbs share the colours of their whole.
  const part = hatched ?? (parts?.species.part ? { ...parts.species, guise: { ...guise, scale: 1 } } : parts?.species);
  return {
    ...like,
    ...changes,
    ...Object.fromEntries(TRAITS.map((trait) => [trait, traits.includes(trait) || undefined])),
    gaits: gaits && { ...gaits, usual: gait ?? gaits.usual },
    parts: parts && part && { ...parts, species: part },
    name: model,
    guise,
  };
}

/** What a kind is called, in a level file and to the player. */
export const namesOf = ({ name, guise, part }: Kind): Named => (guise && !part ? guise : { name, title: name });

/** How far white stands out from black in a sheet of heights, in cells. */
export const RELIEF_DEPTH = 0.04;
