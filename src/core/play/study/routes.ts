import type { Level } from '../../sim/level';
import type { Position } from '../../view/sight';
import { huntsOf } from './hunts';

/** Where a hunter's top-left corner comes to rest. */
interface RouteEnd extends Position {
  readonly size: number;
  readonly arrives: boolean;
}

/** Hunts as they are drawn. A step or an end that several share is there once. */
export interface Routes {
  /** For each step of a body's middle: x and y before it, and after. */
  readonly steps: Float32Array;
  readonly ends: readonly RouteEnd[];
}

export interface Hunting {
  readonly waking: Routes;
  readonly sleeping: Routes;
  readonly hunters: number;
  readonly arrivals: number;
}

export function huntingOf(level: Level): Hunting {
  const { grid, creatures } = level;
  const hunts = huntsOf(level);
  const routesOf = (isAsleep: boolean): Routes => {
    const steps: number[] = [];
    const ends = new Map<string, RouteEnd>();
    const taken = new Set<number>();
    for (const { creature, places, arrives } of hunts.filter((hunt) => hunt.isAsleep === isAsleep)) {
      const { size } = creatures[creature];
      for (let i = 1; i < places.length; i++) {
        const [from, to] = [places[i - 1], places[i]];
        const key = (size * grid.cellCount + from) * 4 + grid.toward(from, to);
        if (!taken.has(key))
          for (const place of [from, to]) steps.push(grid.x(place) + size / 2, grid.y(place) + size / 2);
        taken.add(key);
      }
      const [x, y] = grid.point(places[places.length - 1]);
      ends.set(`${x} ${y} ${size} ${arrives}`, { x, y, size, arrives });
    }
    return { steps: Float32Array.from(steps), ends: [...ends.values()] };
  };
  const arrivals = hunts.filter(({ arrives }) => arrives).length;
  return { waking: routesOf(false), sleeping: routesOf(true), hunters: hunts.length, arrivals };
}
