import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Vector4 } from '@babylonjs/core/Maths/math.vector';
import { slotsIn } from '../../../core/content/added-art';
import type { Slot } from '../../../core/content/themes';
import type { Cell } from '../../../core/sim/grid';
import { BYTES_PER_CELL } from '../../../core/view/cell-map';
import type { Allowance } from '../allowance';
import type { Vector } from '../architecture/face';
import type { Fittings } from '../architecture/fittings';
import { interior } from '../architecture/interior';
import type { Plan } from '../architecture/plan';
import { trim } from '../architecture/trim';
import { createByteTexture, patch } from '../byte-texture';
import type { InView } from '../in-view';
import type { Quality } from '../picture';
import { Chunks } from './chunks';
import { FineTerrain } from './fine-terrain';
import { type Part, triangulate } from './vertices';

/** How far a change of space is felt: by a neighbour's, and then as far as a vault reaches. */
const REBUILT_RANGE = 5;

/** Stone has half of its quality's cuts until it is this near, and a frame has had time to cut it again. */
const NEAR = 5.5;
/** On low quality, piers and ribs are left out this deep in the haze. */
const PLAIN_TRIM_RANGE = 11;

const interiorKey = (cell: Cell): number => cell * 2;
const trimKey = (cell: Cell): number => cell * 2 + 1;
const cellOf = (key: number): Cell => key >> 1;

/** Draws the building, chunk by chunk or cut fine. It is painted through a data texture with a texel for each cell. */
export class Terrain {
  private readonly chunks: Chunks;
  /** Parts to build again, and whether that cannot wait. */
  private readonly stale = new Map<number, boolean>();
  private readonly slots: Record<string, Slot>;
  private readonly cellTexture: RawTexture;
  private readonly fine: FineTerrain;

  constructor(
    private readonly plan: Plan,
    private readonly fittings: Fittings,
    material: ShaderMaterial,
    fineMaterials: readonly ShaderMaterial[],
    private readonly allowance: Allowance,
  ) {
    const { bytes, grid } = plan.cells;
    this.slots = slotsIn(plan.level.setting);
    this.cellTexture = createByteTexture(material.getScene(), bytes, grid.stride, grid.height + 2);
    this.chunks = new Chunks(grid, material);
    this.fine = new FineTerrain(fineMaterials);
    for (const each of [material, ...fineMaterials])
      each.setTexture('cells', this.cellTexture).setVector4('shift', Vector4.Zero());
  }

  upload(cell: Cell): void {
    const { bytes, grid } = this.plan.cells;
    const texel = bytes.subarray(cell * BYTES_PER_CELL, (cell + 1) * BYTES_PER_CELL);
    patch(this.cellTexture, texel, grid.x(cell) + 1, grid.y(cell) + 1, 1);
  }

  /** Marks the faces that depend on a cell's terrain. */
  reshape(cell: Cell): void {
    const { grid } = this.plan.cells;
    const isRebuilt = this.plan.reshape(...grid.point(cell));
    const range = isRebuilt ? REBUILT_RANGE : 1;
    for (const near of grid.square(cell - range * (grid.stride + 1), 2 * range + 1)) {
      // A vault that was half rebuilt would have gaps, where a wall that stands a frame too long has none.
      const isUrgent = isRebuilt || near === cell || this.plan.cells.isWall(cell);
      this.stale.set(interiorKey(near), isUrgent || !!this.stale.get(interiorKey(near)));
      if (isRebuilt) this.stale.set(trimKey(near), true);
    }
  }

  /** Sets the open cells that the next frame draws, nearest first. */
  list(cells: readonly Cell[], inView: InView, eye: Vector, { cuts, isPlain }: Quality): void {
    const ceilings = new Map<number, number>();
    for (const cell of cells) {
      const ceiling = inView.ceilingOf(cell);
      for (const key of this.keysOf(cell)) ceilings.set(key, Math.max(ceiling, ceilings.get(key) ?? 0));
    }
    const { grid } = this.plan.cells;
    for (const [key, ceiling] of ceilings) {
      const cell = cellOf(key);
      const away = Math.hypot(grid.x(cell) + 0.5 - eye[0], grid.y(cell) + 0.5 - eye[2]);
      if (isPlain && away > PLAIN_TRIM_RANGE && key === trimKey(cell)) continue;
      const part = this.part(key);
      const isNear = away < NEAR && (this.fine.has(part, cuts) || this.allowance.isLeft);
      if (cuts > 0) this.fine.list(part, isNear ? cuts : cuts / 2, ceiling);
      else this.chunks.of(cell).mesh.list(part);
    }
    this.fine.flush(eye);
    this.chunks.flush(inView.cells[0]);
  }

  has(cell: Cell): boolean {
    return !!this.chunks.of(cell).parts.get(interiorKey(cell));
  }

  /** Builds a cell before it is seen, as it will first be: from afar. */
  prepare(cell: Cell, { cuts }: Quality): void {
    for (const key of this.keysOf(cell)) {
      const part = this.part(key);
      if (cuts > 0) this.fine.prepare(part, cuts / 2);
    }
  }

  dispose(): void {
    this.chunks.dispose();
    this.fine.dispose();
    this.cellTexture.dispose();
  }

  /** The trim on its four corners, which hides some of its interior, and then that. */
  private keysOf(cell: Cell): number[] {
    const below = cell + this.plan.cells.grid.stride;
    return [trimKey(cell), trimKey(cell + 1), trimKey(below), trimKey(below + 1), interiorKey(cell)];
  }

  private part(key: number): Part {
    const { plan, fittings, stale } = this;
    const { parts } = this.chunks.of(cellOf(key));
    const part = parts.get(key);
    if (part && !(stale.has(key) && (stale.get(key) || this.allowance.isLeft))) return part;
    stale.delete(key);
    const [x, y] = plan.cells.grid.point(cellOf(key));
    const faces = key === trimKey(cellOf(key)) ? trim(plan, x, y) : interior(plan, fittings, x, y);
    return parts.set(key, triangulate(faces, this.slots));
  }
}
