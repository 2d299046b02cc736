import { CREATURES, type CreatureName, type Species, speciesNamed } from '../../content/creatures';
import { type PackCreature, speciesOf, TRAITS } from '../../content/terrain-pack';
import { HABITATS, type Habitat, MAX_SIZE } from '../../sim/kind';
import { GAITS } from '../../sim/movers/beeliner';
import type { Field } from '../field';
import { Keys } from '../keys';
import { MAX_HEARTS, MAX_MEASURE, MAX_TUNING } from '../limits';
import { hasTail } from '../things/creature-keys';
import { LONGEST_SENTENCE, readColour, readNamed, readWords } from './names';

const KINDS = CREATURES.map(({ name }) => name);
const LOOK_KEYS = ['title', 'lore', 'model', 'tint', 'glow', 'scale', 'voice', 'icon'];
/** Any larger, and a body would seem to fill cells that it does not. */
const SCALE = { least: 0.4, most: 1.25 };
/** The one model that is drawn on the faces of a wall. */
const WALL_MODEL: CreatureName = 'seep';

function keysOf(species: Species): string[] {
  const { force, gaits, parts, tuning = {} } = species;
  return [
    ...['like', 'damage', ...TRAITS, ...LOOK_KEYS, ...Object.keys(tuning)],
    ...(hasTail(species) ? [] : ['health']),
    ...(force === undefined ? [] : ['size', 'force']),
    ...(gaits ? ['moves', 'habitat'] : []),
    ...(parts && !parts.species.part ? ['young'] : []),
  ];
}

export function readCreatures(rows: ReadonlyMap<string, Field>): PackCreature[] {
  const all = Array.from(rows, ([name, field]) => readCreature(name, field));
  const own = new Map(all.map(({ creature }) => [creature.name.replace(/.*\//, ''), creature]));
  return all.map(({ creature, young }) => (young ? { ...creature, young: readYoung(young, own) } : creature));
}

function readCreature(name: string, field: Field): { creature: PackCreature; young?: Field } {
  const keys = new Keys(field);
  const kindAt = (key: string): CreatureName | undefined => keys.get(key)?.word(KINDS, 'creature');
  const like = keys.need('like', 'a creature').word(KINDS, 'creature');
  const usual = speciesNamed(like);
  keys.only(keysOf(usual), `a creature like the ${like}`);
  const habitat = keys.get('habitat')?.word(Object.keys(HABITATS) as Habitat[], 'habitat') ?? usual.habitat;
  const model = kindAt('model') ?? (habitat === 'wall' ? WALL_MODEL : like);
  if ((habitat === 'wall') !== (model === WALL_MODEL))
    (keys.get('model') ?? field).fail(`the "${WALL_MODEL}" model is for what lives in walls, and no other model is`);
  const tuning = Object.entries(usual.tuning ?? {}).map(([key, value]) => [
    key,
    keys.get(key)?.integer(1, MAX_TUNING) ?? value,
  ]);
  const creature: PackCreature = {
    ...readNamed(name, keys),
    like,
    model,
    voice: kindAt('voice') ?? model,
    icon: kindAt('icon') ?? model,
    tint: readColour(keys, 'tint'),
    glow: readColour(keys, 'glow'),
    scale: keys.get('scale')?.decimal(SCALE.least, SCALE.most) ?? 1,
    lore: readWords(keys.get('lore'), LONGEST_SENTENCE),
    changes: {
      habitat,
      size: keys.get('size')?.integer(1, MAX_SIZE) ?? usual.size,
      force: keys.get('force')?.integer(0, MAX_MEASURE) ?? usual.force,
      health: keys.get('health')?.integer(1, MAX_MEASURE) ?? usual.health,
      damage: keys.get('damage')?.integer(0, MAX_HEARTS) ?? usual.damage,
      tuning: Object.fromEntries(tuning),
    },
    traits: TRAITS.filter((trait) => keys.get(trait)?.boolean() ?? usual[trait]),
    gait: keys.get('moves')?.word(GAITS, 'way of moving'),
  };
  return { creature, young: keys.get('young') };
}

/** Within a manifest, its own creatures hide built-in ones of the same name. */
function readYoung(field: Field, own: ReadonlyMap<string, PackCreature>): PackCreature['young'] {
  const name = field.word([...own.keys(), ...KINDS], 'creature');
  const young = own.get(name) ?? (name as CreatureName);
  const { gaits, stares } = typeof young === 'string' ? speciesNamed(young) : speciesOf(young);
  if (!gaits || stares) field.fail('"young" must be a creature that takes "moves" and does not stare');
  return young;
}
