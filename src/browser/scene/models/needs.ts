import { type TerrainName, terrainOf } from '../../../core/content/terrain';
import { propsOf } from '../../../core/content/themes';
import type { Level } from '../../../core/sim/level';
import type { Stock } from '../../../core/sim/pack';
import { CRATE, ROUGH, SPIKES, terrainId } from '../../../core/sim/tile';
import { doorName } from '../../../core/view/fixtures';

const OF_TERRAIN: Partial<Record<TerrainName, string[]>> = {
  exit: ['exit'],
  stairs: ['stairs'],
  brick: ['rubble'],
  timber: ['splinters'],
  rough: ['scree'],
  spikes: ['spikes'],
  secret: ['secret-stone', 'rubble'],
  trapdoor: ['trapdoor'],
};
const OF_WEAPON: [Stock, string[]][] = [
  ['sword', ['hand-sword']],
  ['crossbow', ['hand-crossbow', 'bolt']],
  ['bombs', ['hand-bomb', 'bomb']],
];

/** A secret stone must pass for a block of its own theme's wall. */
export const inTheme = (model: string, { setting }: Level): string =>
  model === 'secret-stone' ? `${setting.theme}-${model}` : model;

/** Every model that a level can come to show, but its packs' creatures. Parts and young are among its creatures from the start. */
export function modelsOf(level: Level): Set<string> {
  const { tiles, doors, items, creatures } = level;
  const packs = [level.pack, ...items.map(({ gives }) => gives)];
  const has = {
    lever: level.levers.length,
    button: level.buttons.length,
    plaque: level.plaques.length,
    plate: level.plates.length,
    arrow: level.arrows.length,
    // A pack's floor may have these beside what it is like.
    scree: level.setting.terrains.some(({ tile, art }) => tile & ROUGH && !art),
    spikes: level.setting.terrains.some(({ tile }) => tile & SPIKES),
    teleporter: level.teleporters.size,
    seal: level.goal !== 'exit',
    'locked-gate': doors.some(({ locked }) => locked),
  };
  return new Set([
    ...propsOf(level.setting.theme),
    ...Object.entries(has).flatMap(([model, isThere]) => (isThere ? model : [])),
    ...[...new Set(tiles.map(terrainId))]
      .flatMap((id) => OF_TERRAIN[terrainOf(id).name] ?? [])
      .map((model) => inTheme(model, level)),
    ...(tiles.some((tile) => tile & CRATE) ? ['crate', 'splinters'] : []),
    ...OF_WEAPON.flatMap(([stock, models]) => (packs.some((pack) => pack[stock]) ? models : [])),
    ...doors.map((door) => doorName(door)),
    ...items.map(({ name }) => name),
    ...creatures.flatMap(({ kind }) => (kind.guise ? [] : kind.name)),
  ]);
}
