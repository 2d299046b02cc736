import type { Cell } from '../sim/grid';
import type { Barrier, Level, Trigger, Usable } from '../sim/level';
import { ARROW, CRATE, type Tile, withTerrain } from '../sim/tile';
import { cellsWith } from './landmarks';

type Mechanism = 'door' | 'trapdoor' | 'lever' | 'plate' | 'button' | 'teleporter' | 'arrow' | 'crate';

/** A creature or a mechanism that can be taken out of a level. */
export interface Piece {
  readonly type: 'creature' | Mechanism;
  /** Its kind in a level file. */
  readonly name: string;
  /** Among those of its type. */
  readonly index: number;
  readonly at: Cell;
  readonly id?: string;
}

/** Creatures first. Where the goal is `plates`, crates and plates are the goal, and so no pieces. */
export function piecesOf(level: Level): Piece[] {
  const { creatures, doors, trapdoors, levers, plates, buttons, teleporters, arrows, goal } = level;
  const list = (type: Mechanism, things: readonly { at: Cell; id?: string }[]): Piece[] =>
    things.map(({ at, id }, index) => ({ type, name: type, index, at, id }));
  const crates = cellsWith(level, CRATE).map((at) => ({ at }));
  const pads = Array.from(teleporters.keys(), (at) => ({ at }));
  return [
    ...creatures.flatMap(({ kind, ordinal, at, id }, index): Piece[] =>
      ordinal === 0 && at !== undefined
        ? [{ type: 'creature', name: kind.guise?.name ?? kind.name, index, at, id }]
        : [],
    ),
    ...list('door', doors),
    ...list('trapdoor', trapdoors),
    ...list('lever', levers),
    ...list('button', buttons),
    ...list('teleporter', pads),
    ...list('arrow', arrows),
    ...(goal === 'plates' ? [] : [...list('plate', plates), ...list('crate', crates)]),
  ];
}

/**
 * The level with one of its pieces gone. A creature takes its parts and young with it. A door that loses its last lever,
 * plate or button stays as it began: were it to open by hand, as in a file, every lever would look needless.
 */
export function without(level: Level, { type, index, at }: Piece): Level {
  const retiled = (change: (tile: Tile) => Tile) => level.tiles.with(at, change(level.tiles[at]));
  switch (type) {
    case 'creature':
      return { ...level, creatures: level.creatures.toSpliced(index, 1 + level.creatures[index].parts) };
    case 'door':
      return { ...unlatched(level, index), doors: level.doors.toSpliced(index, 1), ...unusable(level, type, index) };
    case 'trapdoor': {
      const trapdoors = level.trapdoors.toSpliced(index, 1);
      const trapdoorAt = new Map(trapdoors.map((trapdoor, i) => [trapdoor.at, i]));
      const tiles = retiled((tile) => withTerrain(tile, level.ground));
      return { ...unlatched(level, level.doors.length + index), trapdoors, trapdoorAt, tiles };
    }
    case 'lever':
      return { ...level, levers: level.levers.toSpliced(index, 1), ...unusable(level, type, index) };
    case 'plate':
      return unwired(level, 'plates', index);
    case 'button':
      return { ...unwired(level, 'buttons', index), ...unusable(level, type, index) };
    case 'teleporter':
      return { ...level, teleporters: new Map([...level.teleporters].filter(([pad]) => pad !== at)) };
    case 'arrow':
      return { ...level, arrows: level.arrows.toSpliced(index, 1), tiles: retiled((tile) => tile & ~ARROW) };
    case 'crate':
      return { ...level, tiles: retiled((tile) => tile & ~CRATE) };
  }
}

/** Indices into a list, once one entry has been taken from it. */
const closeUp = (indices: readonly number[], gone: number): number[] =>
  indices.flatMap((index) => (index === gone ? [] : index > gone ? index - 1 : index));

function unlatched(level: Level, latch: number): Level {
  const rewire = <Each extends Trigger>(triggers: readonly Each[]): Each[] =>
    triggers.map((trigger) => ({ ...trigger, opens: closeUp(trigger.opens, latch) }));
  return { ...level, levers: rewire(level.levers), plates: rewire(level.plates), buttons: rewire(level.buttons) };
}

function unwired(level: Level, list: 'plates' | 'buttons', trigger: number): Level {
  const rewire = <Each extends Barrier>(barriers: readonly Each[]): Each[] =>
    barriers.map((barrier) => ({ ...barrier, [list]: closeUp(barrier[list], trigger) }));
  const barriers = { doors: rewire(level.doors), trapdoors: rewire(level.trapdoors) };
  return { ...level, ...barriers, [list]: level[list].toSpliced(trigger, 1) };
}

function unusable(level: Level, kind: Usable['kind'], gone: number): Pick<Level, 'usables'> {
  const entries = [...level.usables].flatMap(([edge, usable]): [number, Usable][] =>
    usable.kind === kind ? closeUp([usable.index], gone).map((index) => [edge, { kind, index }]) : [[edge, usable]],
  );
  return { usables: new Map(entries) };
}
