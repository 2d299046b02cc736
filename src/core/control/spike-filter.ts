/** A mouse movement, in pixels rightward and downward. */
export interface Movement {
  readonly x: number;
  readonly y: number;
}

const SUSPECT_PIXELS = 200;
/** A hand cannot speed up or slow down by more than this from one report to the next. */
const MAX_GAIN = 8;
const STILL: Movement = { x: 0, y: 0 };

/**
 * Browsers sometimes report the warp of a locked pointer as one huge movement. A hand's large movement has a
 * neighbour like it, so one that comes out of nowhere is kept back until the next shows which it was.
 */
export class SpikeFilter {
  private previous = STILL;
  private suspect?: Movement;

  /** Returns the movements that can now be believed. */
  pass(movement: Movement): Movement[] {
    if (size(movement) === 0) return [];
    const { previous, suspect } = this;
    const believed = suspect && vouchesFor(movement, suspect) ? [suspect] : [];
    const isBelieved = size(movement) < SUSPECT_PIXELS || vouchesFor(previous, movement);
    this.previous = movement;
    this.suspect = isBelieved ? undefined : movement;
    return isBelieved ? [...believed, movement] : believed;
  }

  reset(): void {
    this.previous = STILL;
    this.suspect = undefined;
  }
}

const size = ({ x, y }: Movement): number => Math.max(Math.abs(x), Math.abs(y));

function vouchesFor(neighbour: Movement, large: Movement): boolean {
  const isSameWay = neighbour.x * large.x + neighbour.y * large.y > 0;
  return size(neighbour) >= SUSPECT_PIXELS || (isSameWay && size(neighbour) * MAX_GAIN >= size(large));
}
