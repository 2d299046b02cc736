import type { CreatureName } from '../../../../../core/content/creatures';
import type { Layer, Recipe, Recipes } from '../../recipe';
import { ACTS, type ActName, type Body } from './body';
import { BRAIN } from './brain';
import { CHASER } from './chaser';
import { CITIZEN } from './citizen';
import { CLINGER } from './clinger';
import { COLOSSUS } from './colossus';
import { CONSTRUCT } from './construct';
import { EYE } from './eye';
import { GAZER } from './gazer';
import { GOLEM } from './golem';
import { HIVE } from './hive';
import { HULK } from './hulk';
import { IVY } from './ivy';
import { KRAKEN } from './kraken';
import { ROACH } from './roach';
import { SEEP } from './seep';
import { SERPENT } from './serpent';
import { SKIPPER } from './skipper';
import { SLAYER } from './slayer';
import { WARDEN } from './warden';

const BODIES: Record<CreatureName, Body> = {
  chaser: CHASER,
  hulk: HULK,
  colossus: COLOSSUS,
  golem: GOLEM,
  roach: ROACH,
  construct: CONSTRUCT,
  clinger: CLINGER,
  brain: BRAIN,
  eye: EYE,
  seep: SEEP,
  skipper: SKIPPER,
  gazer: GAZER,
  slayer: SLAYER,
  citizen: CITIZEN,
  serpent: SERPENT,
  ivy: IVY,
  kraken: KRAKEN,
  hive: HIVE,
  warden: WARDEN,
};

function recipeOf(act: ActName, layers: readonly Layer[], step: number): Recipe {
  const { louder, least = Number.NEGATIVE_INFINITY, takes, under = [] } = ACTS[act];
  return { loudness: Math.max(least, step + louder), room: 'chamber', takes, layers: [...under, ...layers] };
}

export const CREATURE_SOUNDS: Recipes = Object.fromEntries(
  Object.entries(BODIES).flatMap(([creature, { loudness, ...acts }]) =>
    Object.entries(acts).map(([act, layers]) => [`${act}-${creature}`, recipeOf(act as ActName, layers, loudness)]),
  ),
);
