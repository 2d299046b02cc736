import { tilesById } from '../content/terrain';
import { DIRECTIONS, type Direction, opposite } from '../sim/direction';
import type { Cell } from '../sim/grid';
import { ARROW, EXIT, isFloor, isWayOpen, PIT, SPIKES, shutBit, type Tile } from '../sim/tile';
import { isDoor } from '../view/props';
import type { View } from '../view/view';

/** A route may end on one of these, but never crosses it. */
const ENDS = EXIT | SPIKES;

/** The shortest walks from one cell, by what the player knows. The search goes only as far as it is asked to. */
export class Routes {
  /** What lies on the terrain, in the bits of a tile. */
  private readonly laid = new Map<Cell, Tile>();
  /** One more than the direction that a cell is entered by; 0 until it is reached. */
  private readonly entries: Uint8Array;
  private readonly queue: Cell[];
  private readonly terrains: Map<number, Tile>;
  private searched = 0;

  constructor(
    private readonly view: View,
    readonly from: Cell,
  ) {
    const { knowledge, level } = view;
    this.entries = new Uint8Array(level.grid.cellCount);
    this.entries[from] = 1;
    this.queue = [from];
    this.terrains = tilesById(level);
    const lay = (cell: Cell, bits: Tile) => this.laid.set(cell, (this.laid.get(cell) ?? 0) | bits);
    for (const thing of knowledge.things) {
      const { model, phase } = thing;
      const [cell, beyond] = knowledge.cellsOf(thing);
      if (model === 'crate' || (model === 'trapdoor' && phase === 1)) lay(cell, PIT);
      // Crossing either cannot be walked back.
      else if (model === 'teleporter' || (model === 'trapdoor' && this.fallsBehind(cell))) lay(cell, EXIT);
      // A plain gate is opened on the way.
      else if (isDoor(thing) && model !== 'gate' && phase === 0) {
        lay(cell, shutBit(level.grid.toward(cell, beyond) as Direction));
        lay(beyond, shutBit(level.grid.toward(beyond, cell) as Direction));
      }
    }
    for (const [creature, stance] of knowledge.creatures) {
      const isThere = knowledge.present.has(creature) || stance.isAsleep;
      if (isThere && level.creatures[creature].kind.part !== 'ghost')
        for (const cell of knowledge.cellsUnder(creature, stance)) lay(cell, PIT);
    }
  }

  /** The cells stepped onto, in order; nothing if no way is known. */
  to(target: Cell): Cell[] | undefined {
    const { grid } = this.view.level;
    if (!isFloor(this.tileAt(target))) return undefined;
    while (!this.entries[target] && this.searched < this.queue.length) this.spread(this.queue[this.searched++]);
    if (!this.entries[target]) return undefined;
    const cells: Cell[] = [];
    for (let at = target; at !== this.from; at = grid.next(at, opposite((this.entries[at] - 1) as Direction)))
      cells.push(at);
    return cells.reverse();
  }

  private spread(cell: Cell): void {
    const here = this.tileAt(cell);
    if (here & ENDS && cell !== this.from) return;
    for (const direction of DIRECTIONS) {
      const next = this.view.level.grid.next(cell, direction);
      if (this.entries[next]) continue;
      const there = this.tileAt(next);
      if (!isFloor(there) || !isWayOpen(here, there, direction)) continue;
      this.entries[next] = direction + 1;
      this.queue.push(next);
    }
  }

  private tileAt(cell: Cell): Tile {
    const { cells, level } = this.view;
    return (this.terrains.get(cells.knownId(cell)) ?? PIT) | (level.tiles[cell] & ARROW) | (this.laid.get(cell) ?? 0);
  }

  private fallsBehind(cell: Cell): boolean {
    const { trapdoors, trapdoorAt } = this.view.level;
    return trapdoors[trapdoorAt.get(cell) ?? -1]?.unwired;
  }
}
