import type { ItemName } from '../content/items';
import { addedTerrainOf, type TerrainName, terrainOf } from '../content/terrain';
import { namesOf } from '../content/terrain-pack';
import { NOBODY } from '../sim/bodies';
import { litBombs } from '../sim/clocks';
import type { Direction } from '../sim/direction';
import { isDoorOpen } from '../sim/doors';
import { isExitOpen } from '../sim/goal';
import type { Cell } from '../sim/grid';
import type { AddedTerrain } from '../sim/guise';
import { type Barrier, edgeKey, type Goal, type Level, wholeOf } from '../sim/level';
import type { Pack } from '../sim/pack';
import { LOCKED, type State } from '../sim/state';
import { CRATE, EXIT, PIT } from '../sim/tile';

type Trigger = 'lever' | 'plate' | 'button';

/** What lies in a direction from the player, for the prompt. */
export type Faced =
  | { kind: 'lever' | 'crate' | 'plate' | 'arrow' | 'teleporter' }
  | { kind: 'button'; turns: number; left: number }
  | { kind: 'plaque'; text: string }
  | { kind: 'lock'; hasKey: boolean }
  /** Without `worksBy`, nothing is wired to it. */
  | { kind: 'door' | 'trapdoor'; isOpen: boolean; worksBy?: Trigger }
  /** Without `health`, nothing kills it. */
  | { kind: 'creature'; name: string; health?: [left: number, full: number]; traits: Trait[] }
  | { kind: 'bomb'; turns: number }
  | { kind: 'item'; name: ItemName; gives: Partial<Pack>; price: number }
  | { kind: 'seal'; goal: Goal }
  /** A pack's terrain has a title, and the name of the one that it is like. */
  | { kind: 'terrain'; name: KnownTerrain; added?: Pick<AddedTerrain, 'title' | 'tile'> };

type Trait = 'asleep' | 'armoured' | 'harmless';
export type KnownTerrain = Exclude<TerrainName, 'secret'>;

/** A terrain as the player may be told of it. */
export const disguised = (name: TerrainName): KnownTerrain => (name === 'secret' ? 'bedrock' : name);

/** What the player calls the whole that a creature is, or is a part of. */
export const nameOfWhole = (level: Level, creature: number): string =>
  namesOf(level.creatures[wholeOf(level, creature)].kind).title;

export function facedThing(state: State, direction: Direction): Faced {
  const cell = state.grid.next(state.player, direction);
  return onEdge(state, direction) ?? creatureOn(state, cell) ?? thingOn(state, cell) ?? groundOf(state, cell);
}

function triggerOf({ unwired, plates, buttons }: Barrier): Trigger | undefined {
  if (unwired) return undefined;
  return plates.length > 0 ? 'plate' : buttons.length > 0 ? 'button' : 'lever';
}

function onEdge(state: State, direction: Direction): Faced | undefined {
  const { level, player, latches, timers } = state;
  const usable = level.usables.get(edgeKey(player, direction));
  if (!usable) return undefined;
  const { kind, index } = usable;
  switch (kind) {
    case 'lever':
      return { kind };
    case 'button':
      return { kind, turns: level.buttons[index].turns, left: timers.get(index) };
    case 'plaque':
      return { kind, text: level.plaques[index].text };
    case 'door': {
      if (latches.get(index) & LOCKED) return { kind: 'lock', hasKey: state.count('keys') > 0 };
      const [isOpen, worksBy] = [isDoorOpen(state, index), triggerOf(level.doors[index])];
      return worksBy && isOpen ? undefined : { kind, isOpen, worksBy };
    }
  }
}

function creatureOn({ level, bodies }: State, cell: Cell): Faced | undefined {
  const occupant = bodies.occupant(cell);
  if (occupant === NOBODY) return undefined;
  const whole = wholeOf(level, occupant);
  const { kind, health } = level.creatures[whole];
  const has = { asleep: bodies.isAsleep(whole), armoured: kind.armoured, harmless: kind.harmless };
  return {
    kind: 'creature',
    name: nameOfWhole(level, whole),
    health: Number.isFinite(health) ? [health - bodies.woundsOf(whole), health] : undefined,
    traits: (Object.keys(has) as Trait[]).filter((trait) => has[trait]),
  };
}

function thingOn(state: State, cell: Cell): Faced | undefined {
  const { level, tiles, taken } = state;
  const bomb = litBombs(state).find(({ at }) => at === cell);
  if (bomb) return { kind: 'bomb', turns: bomb.turns };
  if (tiles[cell] & CRATE) return { kind: 'crate' };
  const item = level.itemAt.get(cell);
  if (item !== undefined && !taken.get(item)) {
    const { name, gives, price } = level.items[item];
    return { kind: 'item', name: name as ItemName, gives, price };
  }
  if (level.teleporters.has(cell)) return { kind: 'teleporter' };
  if (level.plates.some(({ at }) => at === cell)) return { kind: 'plate' };
  return level.arrows.some(({ at }) => at === cell) ? { kind: 'arrow' } : undefined;
}

function groundOf(state: State, cell: Cell): Faced {
  const { level, tiles } = state;
  const name = disguised(terrainOf(tiles[cell]).name);
  const trapdoor = level.trapdoorAt.get(cell);
  if (name === 'trapdoor' && trapdoor !== undefined)
    return { kind: 'trapdoor', isOpen: (tiles[cell] & PIT) !== 0, worksBy: triggerOf(level.trapdoors[trapdoor]) };
  if (tiles[cell] & EXIT && !isExitOpen(state)) return { kind: 'seal', goal: level.goal };
  const added = addedTerrainOf(level, tiles[cell]);
  return { kind: 'terrain', name, added: added && { title: added.title, tile: added.tile } };
}
