/** Clockwise from north, so that a quarter turn is an addition. */
export const COMPASS = ['north', 'east', 'south', 'west'] as const;
export type CompassWord = (typeof COMPASS)[number];

/** An index into COMPASS. */
export type Direction = 0 | 1 | 2 | 3;
export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3];

export const DX = [0, 1, 0, -1] as const;
export const DY = [-1, 0, 1, 0] as const;

/** Turns clockwise by a number of quarters, which may be negative. */
export const rotate = (direction: Direction, quarters: number): Direction => ((direction + quarters) & 3) as Direction;
export const opposite = (direction: Direction): Direction => rotate(direction, 2);
export const directionOf = (word: CompassWord): Direction => COMPASS.indexOf(word) as Direction;
