import { type Direction, DX, DY, opposite } from '../sim/direction';
import type { Point } from '../sim/grid';
import type { Position } from '../view/sight';
import type { Catalogue } from './catalogue';
import type { Plan } from './plan';
import { isWithin } from './shapes';
import { isAt, kindOf, middle, sideOf, stepped, type Thing, tailOf } from './thing';

/** Where the author points. */
export interface Spot {
  readonly at: Point;
  /** The nearest side of the cell or, from the keyboard, the brush's heading. */
  readonly side: Direction;
  /** The pointer is nearer to that side than to the middle. */
  readonly isAtEdge?: boolean;
}

const EDGE = 0.24;

export function spotAt({ x, y }: Position): Spot {
  const at: Point = [Math.floor(x), Math.floor(y)];
  const [dx, dy] = [x - at[0] - 0.5, y - at[1] - 0.5];
  const side = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 1 : 3) : dy > 0 ? 2 : 0;
  return { at, side, isAtEdge: Math.max(Math.abs(dx), Math.abs(dy)) > EDGE };
}

/** The middle of a thing's body, or of its side of the cell. */
export function positionOf(thing: Thing, catalogue: Catalogue): Position {
  const { x, y } = middle(thing.at, catalogue.sizeOf(thing));
  const side = sideOf(thing);
  return side === undefined ? { x, y } : { x: x + DX[side] / 2, y: y + DY[side] / 2 };
}

/** Whether a thing is on an edge, from either of its cells. */
export function isOnEdge(thing: Thing, { at, side }: Spot): boolean {
  const own = sideOf(thing);
  return (own === side && isAt(thing.at, at)) || (own === opposite(side) && isAt(thing.at, stepped(at, side)));
}

/** What lies on top comes first. */
const rankOf = (thing: Thing, catalogue: Catalogue): number =>
  catalogue.speciesOf(thing) || kindOf(thing) === 'crate' ? 0 : sideOf(thing) === undefined ? 1 : 2;

/** The things that cover a cell or are on one of its sides, the topmost first. */
export function thingsOn(plan: Plan, catalogue: Catalogue, at: Point): Thing[] {
  const covers = (thing: Thing): boolean => {
    const [size, side] = [catalogue.sizeOf(thing), sideOf(thing)];
    if (isWithin({ left: thing.at[0], top: thing.at[1], width: size, height: size }, at)) return true;
    if (side !== undefined) return isAt(stepped(thing.at, side), at);
    return catalogue.takes(thing, 'tail') && tailOf(thing).some((cell) => isAt(cell, at));
  };
  return plan.things.filter(covers).sort((a, b) => rankOf(a, catalogue) - rankOf(b, catalogue));
}

export function thingAt(plan: Plan, catalogue: Catalogue, spot: Spot): Thing | undefined {
  const things = thingsOn(plan, catalogue, spot.at);
  const onEdge = things.find((thing) => isOnEdge(thing, spot));
  const isOwn = (thing: Thing): boolean => sideOf(thing) === undefined || isAt(thing.at, spot.at);
  return spot.isAtEdge && onEdge ? onEdge : things.find(isOwn);
}
