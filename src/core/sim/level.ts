import type { Direction, Heading } from './direction';
import type { Cell, Grid } from './grid';
import type { AddedTerrain } from './guise';
import type { Build, Kind, Mover } from './kind';
import type { Pack } from './pack';
import type { Tile } from './tile';

/** Something on one side of a cell. */
export interface Edge {
  readonly at: Cell;
  readonly side: Direction;
}

/** A door or a trapdoor. Its latch is its index in `doors`, or follows those for a trapdoor. */
export interface Barrier {
  readonly id?: string;
  readonly at: Cell;
  /** The latch at the start. */
  readonly open: boolean;
  /** Indices of the plates and buttons that name it. */
  readonly plates: readonly number[];
  readonly buttons: readonly number[];
  /** No lever, plate or button names it. Such a door works by hand; such a trapdoor falls behind the player. */
  readonly unwired: boolean;
}

export interface Door extends Barrier, Edge {
  readonly locked: boolean;
}

/** A lever, a plate or a button. */
export interface Trigger {
  readonly at: Cell;
  /** The latches of the barriers that it names, each once. */
  readonly opens: readonly number[];
}

export interface Button extends Trigger, Edge {
  /** The number of commands after the press for which it holds. */
  readonly turns: number;
}

export interface Plaque extends Edge {
  readonly text: string;
}

export interface Arrow {
  readonly at: Cell;
  readonly facing: Direction;
}

export interface Item {
  readonly name: string;
  readonly at: Cell;
  readonly gives: Partial<Pack>;
  /** The gold that taking it costs; 0 if it is free. */
  readonly price: number;
}

/** A creature, or a part of one, as the level places it. */
export interface Spawn extends Build {
  readonly kind: Kind;
  readonly mover?: Mover;
  readonly id?: string;
  /** The top-left cell of its body; none for a part that is absent at the start. */
  readonly at?: Cell;
  readonly facing: Heading;
  readonly asleep: boolean;
  /** The wounds that kill it; infinite if nothing does. */
  readonly health: number;
  /** The hearts that its strike takes. */
  readonly damage: number;
  /** How many of the next spawns are its parts or its young. */
  readonly parts: number;
  /** Its place among those of the creature before it, from 1; 0 if it stands alone. */
  readonly ordinal: number;
  /** Numbers that its way of moving reads, by their keys in the level file. */
  readonly tuning: Readonly<Record<string, number>>;
  readonly stations: readonly Cell[];
}

export interface Usable {
  readonly kind: 'door' | 'lever' | 'button' | 'plaque';
  readonly index: number;
}

/** The key into `Level.usables`. A door is there twice, once for each of its cells. */
export const edgeKey = (cell: Cell, side: Direction): number => cell * 4 + side;

export const GOALS = ['exit', 'plates', 'clear'] as const;
export type Goal = (typeof GOALS)[number];

/** How a level is presented. The rules never read it. */
export interface Setting {
  readonly name: string;
  /** The view at the start. */
  readonly facing: Direction;
  readonly theme: string;
  /** A line shown as the level begins. */
  readonly intro?: string;
  /** Whether the map is known from the start. */
  readonly mapped: boolean;
  /** The author's own torches. Without them, torches follow from the shape of the rooms. */
  readonly torches?: readonly Edge[];
  /** The author's own props, likewise. One with no side hangs from the roof. */
  readonly props?: readonly { readonly model: string; readonly at: Cell; readonly side?: Direction }[];
  /** The least height of a hall's walls, in cells. */
  readonly roof?: number;
  /** Whether rooms have piers, ribs and mouldings. */
  readonly trim: boolean;
  readonly skylights: boolean;
  /** Those of its packs that its legend names. */
  readonly terrains: readonly AddedTerrain[];
}

/** All that never changes in play. */
export interface Level {
  readonly grid: Grid;
  /** Terrain, crates and arrows at the start, for each cell of the grid, its bedrock border included. */
  readonly tiles: Int32Array;
  /** The terrain that a smashed wall or a filled pit becomes. */
  readonly ground: Tile;
  readonly start: Cell;
  /** The most that the player can have, and how many of those are missing at the start. */
  readonly hearts: number;
  readonly wounds: number;
  readonly pack: Pack;
  readonly goal: Goal;
  /** How far from the player creatures stay awake and searches go. It may be infinite. */
  readonly range: number;
  readonly doors: readonly Door[];
  readonly trapdoors: readonly Barrier[];
  readonly levers: readonly (Trigger & Edge)[];
  readonly plates: readonly Trigger[];
  readonly buttons: readonly Button[];
  readonly plaques: readonly Plaque[];
  readonly arrows: readonly Arrow[];
  readonly items: readonly Item[];
  readonly creatures: readonly Spawn[];
  readonly usables: ReadonlyMap<number, Usable>;
  /** By cell: the index of an item or a trapdoor, and where a teleporter leads. */
  readonly itemAt: ReadonlyMap<Cell, number>;
  readonly trapdoorAt: ReadonlyMap<Cell, number>;
  readonly teleporters: ReadonlyMap<Cell, Cell>;
  readonly setting: Setting;
}

export const barrierOf = ({ doors, trapdoors }: Level, latch: number): Barrier =>
  doors[latch] ?? trapdoors[latch - doors.length];

/** The creature whose body this is a part of; itself if it is whole. */
export function wholeOf({ creatures }: Level, creature: number): number {
  const { kind, ordinal } = creatures[creature];
  return kind.part ? creature - ordinal : creature;
}
