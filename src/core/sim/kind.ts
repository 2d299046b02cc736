import type { Choice } from './choice';
import type { Cell } from './grid';
import type { Guise } from './guise';
import type { Proceedings } from './proceedings';
import type { State } from './state';
import { isFloor, type Tile, WALL, WATER } from './tile';

/** What decides where a body fits and what it breaks. */
export interface Build {
  readonly size: number;
  readonly force: number;
  readonly height: number;
}

export const MAX_SIZE = 8;

/** The tiles that bear a body. */
export const HABITATS = {
  floor: isFloor,
  wall: (tile: Tile) => (tile & WALL) !== 0,
  water: (tile: Tile) => (tile & WATER) !== 0,
};
export type Habitat = keyof typeof HABITATS;

/** A way of moving. The turn knows creatures only through this. */
export interface Mover {
  /** Reads the state and never changes it. */
  choose(state: State, creature: number): Choice;
  /**
   * The rest of its turn, once all have moved. To keep creatures free of any order, it changes only itself and its
   * parts, looks at no other creature, and harms only through `turn.blows`.
   */
  follow?(turn: Proceedings, creature: number, choice: Choice, from: Cell): void;
  /** Called once after it, or a part of it, has been wounded and it lives. */
  suffer?(turn: Proceedings, creature: number): void;
  /** It ends each turn facing what it would choose next. */
  readonly aims?: true;
  /** A step does not turn it. */
  readonly strafes?: true;
  /** It settles a contested cell with its like by precedence, and not with a bonk. */
  readonly givesWay?: true;
  /** Its parts take the cell that it leaves. */
  readonly trails?: true;
  /** The number of turns after which its use of the turn counter repeats. */
  readonly period?: number;
}

export interface Kind {
  /** A pack's creature bears the name of the built-in kind whose model it wears, and has its own in `guise`. */
  readonly name: string;
  readonly guise?: Guise;
  /** Without one it never acts: it is carried by its whole, or only stands there. */
  readonly mover?: Mover;
  /** Floor, unless it says. */
  readonly habitat?: Habitat;
  /** The sword glances off. */
  readonly armoured?: true;
  /** It never moves, so hunters plan around it. */
  readonly rooted?: true;
  /** `goal: clear` does not wait for it. */
  readonly harmless?: true;
  /** Asleep, it sees only along the ray that it faces, however far. */
  readonly stares?: true;
  /** Awake, it gives beeliners their orders. */
  readonly leads?: true;
  /**
   * It is a part of another creature. A wound to a `limb` is the whole's; a `shoot` is cut off by one; a `ghost` takes
   * up no room.
   */
  readonly part?: 'limb' | 'shoot' | 'ghost';
}

/** Whether `goal: clear` waits for it to die. */
export const isFoe = ({ part, harmless }: Kind): boolean => !part && !harmless;
