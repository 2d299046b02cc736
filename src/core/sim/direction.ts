/** Clockwise from north, so that a quarter turn is an addition. */
export const COMPASS = ['north', 'east', 'south', 'west'] as const;
type CompassWord = (typeof COMPASS)[number];

/** The directions as commands and level files write them. */
export const COMPASS_LETTERS = 'nesw';

/** An index into COMPASS. */
export type Direction = 0 | 1 | 2 | 3;
export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3];

/** By heading. */
export const DX = [0, 1, 0, -1, 1, 1, -1, -1] as const;
export const DY = [-1, 0, 1, 0, -1, 1, 1, -1] as const;

/** Turns clockwise by a number of quarters, which may be negative. */
export const rotate = (direction: Direction, quarters: number): Direction => ((direction + quarters) & 3) as Direction;
/** Ahead, right, left and behind, in quarters: the order in which ways are preferred. */
export const AHEAD_FIRST = [0, 1, 3, 2] as const;

export const opposite = (direction: Direction): Direction => rotate(direction, 2);
export const directionOf = (word: CompassWord): Direction => COMPASS.indexOf(word) as Direction;

/** Degrees: yaw clockwise from north in [0, 360), pitch positive upward. */
export interface Gaze {
  yaw: number;
  pitch: number;
}

/** The eight ways. The first four are the directions, so every Direction is a Heading. */
export const WINDS = [...COMPASS, 'northeast', 'southeast', 'southwest', 'northwest'] as const;
export type Wind = (typeof WINDS)[number];
export type Heading = Direction | 4 | 5 | 6 | 7;

/** N, W, E, S, NW, NE, SW, SE: the order that breaks ties among eight-way steps. */
export const PRECEDENCE: readonly Heading[] = [0, 3, 1, 2, 7, 4, 6, 5];
const RANKS = WINDS.map((_, heading) => PRECEDENCE.indexOf(heading as Heading));
export const precedes = (a: Heading, b: Heading): boolean => RANKS[a] < RANKS[b];

export const isStraight = (heading: Heading): heading is Direction => heading < 4;
export const reverse = (heading: Heading): Heading => ((heading & 4) | ((heading + 2) & 3)) as Heading;

/** Eighths of a turn, clockwise from north. */
export const eighthsOf = (heading: Heading): number => (heading & 3) * 2 + (heading >> 2);
export const headingAt = (eighths: number): Heading => (((eighths & 1) << 2) | ((eighths >> 1) & 3)) as Heading;
export const degreesOf = (heading: Heading): number => eighthsOf(heading) * 45;

const BY_SIGNS: readonly Heading[] = [7, 0, 4, 3, 0, 1, 6, 2, 5];
/** The heading with the same signs as an offset. */
export const toward = (dx: number, dy: number): Heading => BY_SIGNS[Math.sign(dy) * 3 + Math.sign(dx) + 4];

/** Whether a heading is the way faced, or a diagonal beside it. */
export const isWithinView = (facing: Direction, heading: Heading): boolean =>
  ((eighthsOf(heading) - eighthsOf(facing) + 1) & 7) <= 2;
