import type { Kind, Mover } from '../sim/kind';
import { beeliner, type Gait } from '../sim/movers/beeliner';
import { commuter } from '../sim/movers/commuter';
import { breeder, creeper, groper } from '../sim/movers/grower';
import { gunner } from '../sim/movers/gunner';
import { hunter } from '../sim/movers/hunter/hunter';
import { slitherer } from '../sim/movers/slitherer';
import { starer } from '../sim/movers/starer';
import { tracker } from '../sim/movers/tracker';

/** A kind, with what a level file may change of it and what it is otherwise. */
export interface Species extends Kind {
  /** These three are 1 unless it says. */
  readonly size?: number;
  readonly health?: number;
  readonly damage?: number;
  /** It has a build that a level may change, and its health and damage are for each cell of its width. */
  readonly force?: number;
  /** `moves` picks its mover from this family. */
  readonly gaits?: { readonly family: (gait: Gait) => Mover; readonly usual: Gait };
  /** Its own numeric keys, with their usual values. Infinity stands for "not set". */
  readonly tuning?: Readonly<Record<string, number>>;
  /** Its parts or young: so many, or as many as a key of `tuning` says, or one for each cell of its `tail`. */
  readonly parts?: { readonly species: Species; readonly count: number | string };
  /** It needs a list of `stations`. */
  readonly commutes?: true;
}

const NEVER = Number.POSITIVE_INFINITY;
const ALL_HEARTS = 99;

const beelines = (usual: Gait) => ({ gaits: { family: beeliner, usual } });
const hunts = (size: number, force: number) => ({ mover: hunter, size, force, health: 3, armoured: true }) as const;

const ROACH = { name: 'roach', ...beelines('normal') } as const;
const COIL = { name: 'coil', part: 'limb' } as const;
const WISP = { name: 'wisp', part: 'ghost' } as const;
const SHOOT = { name: 'shoot', part: 'shoot', rooted: true } as const;
const TENTACLE = { name: 'tentacle', part: 'limb', habitat: 'water', mover: groper } as const;

/** A creature's model and voice are the assets that bear its name. */
export const CREATURES = [
  { name: 'chaser', ...hunts(1, 0) },
  { name: 'hulk', ...hunts(2, 1) },
  { name: 'colossus', ...hunts(3, 2) },
  { name: 'golem', ...beelines('direct'), health: 3 },
  ROACH,
  { name: 'construct', ...beelines('flexible'), health: 2 },
  { name: 'clinger', ...beelines('direct'), health: NEVER, damage: 0, harmless: true },
  { name: 'brain', rooted: true, leads: true, damage: 0, tuning: { range: NEVER } },
  { name: 'eye', ...beelines('normal'), stares: true },
  { name: 'seep', ...beelines('smart'), habitat: 'wall' },
  { name: 'skipper', ...beelines('normal'), habitat: 'water' },
  { name: 'gazer', gaits: { family: starer, usual: 'flexible' }, health: 2 },
  {
    name: 'slayer',
    mover: tracker,
    health: 3,
    damage: ALL_HEARTS,
    armoured: true,
    parts: { species: WISP, count: 24 },
  },
  { name: 'citizen', mover: commuter, health: NEVER, damage: 0, harmless: true, commutes: true },
  { name: 'serpent', mover: slitherer, armoured: true, parts: { species: COIL, count: 'tail' } },
  {
    name: 'ivy',
    mover: creeper,
    rooted: true,
    health: 2,
    tuning: { every: 2, cells: 30 },
    parts: { species: SHOOT, count: 'cells' },
  },
  {
    name: 'kraken',
    mover: breeder,
    rooted: true,
    habitat: 'water',
    size: 2,
    health: 5,
    damage: 0,
    tuning: { every: 1, tentacles: 3, leash: 4 },
    parts: { species: TENTACLE, count: 'tentacles' },
  },
  {
    name: 'hive',
    mover: breeder,
    rooted: true,
    size: 2,
    health: 3,
    damage: 0,
    tuning: { every: 5, brood: 6 },
    parts: { species: ROACH, count: 'brood' },
  },
  { name: 'warden', ...hunts(2, 1), mover: gunner },
] as const satisfies readonly Species[];

export type CreatureName = (typeof CREATURES)[number]['name'];

const BY_NAME = new Map<string, Species>(CREATURES.map((species) => [species.name, species]));

export const speciesNamed = (name: CreatureName): Species => BY_NAME.get(name) as Species;

/** The size at which its model was made. */
export const usualSize = ({ name }: Kind): number => BY_NAME.get(name)?.size ?? 1;
