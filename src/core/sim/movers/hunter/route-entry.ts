import { DIRECTIONS, type Direction } from '../../direction';

/** The cheapest routes from a place: `cost << 4 | mask`, with a bit for each direction in which one of them sets out. */
export type Entry = number;

/** What a change of heading adds to a step's cost, by quarters turned. */
export const TURN_COST = [0, 1, 2, 1] as const;

export const NO_ROUTE = 0x7ffffff;
export const UNREACHED: Entry = NO_ROUTE << 4;
/** A place that covers the player or is out of range. Its cost of 0 is never bettered, so no route passes through it. */
export const CLOSED: Entry = 0;

/** The least turning cost from a heading to any direction in a mask, at `mask * 4 + heading`. */
const LEAST_TURN = Uint8Array.from({ length: 64 }, (_, i) =>
  Math.min(2, ...DIRECTIONS.filter((d) => (i >> 2) & (1 << d)).map((d) => TURN_COST[(d - i) & 3])),
);

/** The cost of the rest of the route, for a body that arrives with a heading. */
export const costAfter = (entry: Entry, heading: Direction): number =>
  (entry >> 4) + LEAST_TURN[(entry & 15) * 4 + heading];
