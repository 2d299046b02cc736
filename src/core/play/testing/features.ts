import { terrainOf } from '../../content/terrain';
import type { Level } from '../../sim/level';
import { piecesOf, without } from '../../solver/without';

const TERRAINS = ['pit', 'water', 'spikes', 'rough', 'secret'];
const WEAPONS = ['sword', 'bombs', 'crossbow'] as const;

/** What a player must have learnt: the kinds of creature and mechanism, terrain that has a rule, weapons and keys. */
export function featuresOf(level: Level): Set<string> {
  const terrains = Array.from(new Set(level.tiles), (tile) => terrainOf(tile).name);
  const items = level.items.map(({ name }) => name);
  return new Set([
    ...piecesOf(level).map(({ name }) => name),
    ...terrains.filter((name) => TERRAINS.includes(name)),
    ...WEAPONS.filter((weapon) => level.pack[weapon] > 0 || items.includes(weapon)),
    ...items.filter((name) => name === 'key'),
  ]);
}

/** The level without any piece of this kind or with this id, or else without this weapon or item. */
export function lacking(level: Level, name: string): Level {
  const named = (from: Level) => piecesOf(from).find((piece) => piece.name === name || piece.id === name);
  let lesser = level;
  for (let piece = named(lesser); piece; piece = named(lesser)) lesser = without(lesser, piece);
  if (lesser !== level) return lesser;
  if (!featuresOf(level).has(name)) throw new Error(`${level.setting.name} has no ${name}`);
  return emptied(level, name);
}

function emptied(level: Level, name: string): Level {
  const items = level.items.filter((item) => item.name !== name);
  const itemAt = new Map(items.map(({ at }, index) => [at, index]));
  return { ...level, items, itemAt, pack: name in level.pack ? { ...level.pack, [name]: 0 } : level.pack };
}
