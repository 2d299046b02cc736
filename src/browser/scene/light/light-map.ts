import type { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Scene } from '@babylonjs/core/scene';
import type { Cell } from '../../../core/sim/grid';
import { distance } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import type { Allowance } from '../allowance';
import { isClear } from '../architecture/clear-line';
import type { Fittings } from '../architecture/fittings';
import type { Plan } from '../architecture/plan';
import { createByteTexture, patch } from '../byte-texture';
import { bakeCell, TEXELS } from './bake-cell';
import { LAMP_RANGE, type Lamp, Lamps } from './lamps';

/** Cells a side, as in `light.glsl`: a power of two, and more than can be seen across. */
export const MAP_SIDE = 64;
const UNBAKED = -1;

/** Lamplight and its shadows round the player. The map wraps, so its size is the same in any dungeon. */
export class LightMap {
  readonly warm: RawTexture;
  readonly cool: RawTexture;
  private readonly lamps: Lamps;
  /** The cell that each slot holds. */
  private readonly held = new Int32Array(MAP_SIDE * MAP_SIDE).fill(UNBAKED);
  private readonly stale = new Uint8Array(MAP_SIDE * MAP_SIDE);

  constructor(
    scene: Scene,
    private readonly plan: Plan,
    fittings: Fittings,
    private readonly allowance: Allowance,
  ) {
    const size = MAP_SIDE * TEXELS;
    const blank = new Uint8Array(size * size * 4);
    this.warm = createByteTexture(scene, blank, size, size);
    this.cool = createByteTexture(scene, blank, size, size);
    this.lamps = new Lamps(plan, fittings);
  }

  /** Bakes whichever of these open cells are not held, and their neighbours, since filtering and trim reach into those. */
  cover(cells: readonly Cell[]): void {
    const { grid } = this.plan.cells;
    // However busy the frames are, light that a fallen wall has changed catches up in the end.
    let rebakes = 1;
    for (const cell of cells) {
      const [centreX, centreY] = [grid.x(cell), grid.y(cell)];
      for (let y = centreY - 1; y <= centreY + 1; y++) {
        for (let x = centreX - 1; x <= centreX + 1; x++) {
          const slot = slotOf(x, y);
          if (this.held[slot] !== grid.cell(x, y) || (this.stale[slot] && (rebakes-- > 0 || this.allowance.isLeft)))
            this.bake(x, y);
        }
      }
    }
  }

  has(cell: Cell): boolean {
    const { grid } = this.plan.cells;
    return this.held[slotOf(grid.x(cell), grid.y(cell))] === cell;
  }

  /** Forgets the light that a wall on this cell could stop. */
  reshape(cell: Cell): void {
    const [centreX, centreY] = this.plan.cells.grid.point(cell);
    this.lamps.forget(centreX, centreY);
    for (let y = centreY - LAMP_RANGE; y <= centreY + LAMP_RANGE; y++) {
      for (let x = centreX - LAMP_RANGE; x <= centreX + LAMP_RANGE; x++) this.stale[slotOf(x, y)] = 1;
    }
    this.held[slotOf(centreX, centreY)] = UNBAKED;
  }

  /** The two nearest lamps that shine on a position. */
  brightestOn(at: Position): Lamp[] {
    return this.lamps
      .near(Math.floor(at.x), Math.floor(at.y))
      .lamps.filter((lamp) => lamp.strength > 0.5 && isClear(this.plan, at.x, at.y, lamp))
      .sort((a, b) => distance(a, at) - distance(b, at))
      .slice(0, 2);
  }

  dispose(): void {
    this.warm.dispose();
    this.cool.dispose();
  }

  private bake(x: number, y: number): void {
    const light = bakeCell(this.plan, this.lamps, x, y);
    for (const tone of ['warm', 'cool'] as const) {
      patch(this[tone], light[tone], (x & (MAP_SIDE - 1)) * TEXELS, (y & (MAP_SIDE - 1)) * TEXELS, TEXELS);
    }
    this.stale[slotOf(x, y)] = 0;
    this.held[slotOf(x, y)] = this.plan.cells.grid.cell(x, y);
  }
}

export const slotOf = (x: number, y: number): number => (y & (MAP_SIDE - 1)) * MAP_SIDE + (x & (MAP_SIDE - 1));
