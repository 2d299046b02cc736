import { CREATURES, type Species } from '../../../core/content/creatures';
import { ITEMS } from '../../../core/content/items';
import { TERRAINS, type Terrain } from '../../../core/content/terrain';
import { RULES } from '../choice';

const SPECIALS: Record<string, string[]> = { gazer: ['beam'], slayer: ['trail', 'hook'], warden: ['charge', 'fire'] };

export function actsOf({ name, rooted, damage, armoured, health, parts }: Species): string[] {
  const hasRovingLimbs = parts?.species.part === 'limb' && parts.species.mover;
  const isImmortal = health === Number.POSITIVE_INFINITY;
  return [
    ...['voice', 'sleep', 'wake'],
    ...(!rooted || hasRovingLimbs ? ['move', 'bonk'] : []),
    ...(damage !== 0 || hasRovingLimbs ? ['windup', 'strike'] : []),
    ...(isImmortal ? [] : ['hurt', 'death']),
    ...(isImmortal || armoured ? ['glance'] : []),
    ...(rooted && parts ? ['spawn'] : []),
    ...(SPECIALS[name] ?? []),
  ];
}

const doors = ['gate', 'portcullis', 'trapdoor'];
const SUBJECTS: Record<string, string[]> = {
  footstep: TERRAINS.filter(({ strength, pit, water }: Terrain) => !strength && !pit && !water).map(({ name }) => name),
  refusal: ['empty', 'locked'],
  take: ITEMS.map(({ name }) => name),
  tick: ['button', 'bomb'],
  harm: ['shot', 'spikes', 'blast', 'hook'],
  fall: ['golem'],
  smash: ['crate', 'brick', 'timber'],
  'door-open': doors,
  'door-close': doors,
};
/** Every kind and subject of a happening, in two lists. */
export const acts = CREATURES.flatMap((species) => actsOf(species).map((act) => [act, species.name]));
// The compiler sees to it that RULES has every kind of cue.
export const others = Object.keys(RULES)
  .filter((kind) => !acts.some(([act]) => act === kind))
  .flatMap((kind) => (SUBJECTS[kind] ?? ['']).map((subject) => [kind, subject]));
