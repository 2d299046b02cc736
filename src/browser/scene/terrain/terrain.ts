import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Vector4 } from '@babylonjs/core/Maths/math.vector';
import { type Slot, slotsOf, themeNamed } from '../../../core/content/themes';
import type { Cell } from '../../../core/sim/grid';
import { BYTES_PER_CELL } from '../../../core/view/cell-map';
import type { Position } from '../../../core/view/sight';
import type { Face } from '../architecture/face';
import type { Fittings } from '../architecture/fittings';
import { interior } from '../architecture/interior';
import type { Plan } from '../architecture/plan';
import { trim } from '../architecture/trim';
import { createByteTexture, patch } from '../byte-texture';
import { CHUNK_SIDE, Chunk } from './chunk';
import { type FineMaterials, FineTerrain } from './fine-terrain';
import { triangulate } from './vertices';

/** Sight reaches into four at most; the rest spare a rebuild to a player who paces along a border. */
const CHUNKS_KEPT = 9;

/** How far a change of space is felt: by a neighbour's, and then as far as a vault reaches. */
const REBUILT_RANGE = 5;

const interiorKey = (cell: Cell): number => cell * 2;
const trimKey = (cell: Cell): number => cell * 2 + 1;

/** Draws the building: a mesh for each chunk, painted through a data texture with a texel for each cell. */
export class Terrain {
  private readonly chunks = new Map<number, Chunk>();
  private readonly slots: Record<string, Slot>;
  private readonly cellTexture: RawTexture;
  private readonly fine: FineTerrain;

  constructor(
    private readonly plan: Plan,
    private readonly fittings: Fittings,
    private readonly material: ShaderMaterial,
    fineMaterials: FineMaterials,
  ) {
    const { bytes, grid } = plan.cells;
    this.slots = slotsOf(themeNamed(plan.level.setting.theme));
    this.cellTexture = createByteTexture(material.getScene(), bytes, grid.stride, grid.height + 2);
    this.fine = new FineTerrain(fineMaterials);
    for (const each of [material, fineMaterials.walls, fineMaterials.floors])
      each.setTexture('cells', this.cellTexture).setVector4('shift', Vector4.Zero());
  }

  upload(cell: Cell): void {
    const { bytes, grid } = this.plan.cells;
    const texel = bytes.subarray(cell * BYTES_PER_CELL, (cell + 1) * BYTES_PER_CELL);
    patch(this.cellTexture, texel, grid.x(cell) + 1, grid.y(cell) + 1, 1);
  }

  /** Forgets the faces that depend on a cell's terrain. */
  reshape(cell: Cell): void {
    const { grid } = this.plan.cells;
    const isRebuilt = this.plan.reshape(...grid.point(cell));
    const range = isRebuilt ? REBUILT_RANGE : 1;
    for (const near of grid.square(cell - range * (grid.stride + 1), 2 * range + 1)) {
      const chunk = this.chunks.get(this.chunkKey(near));
      for (const key of isRebuilt ? [interiorKey(near), trimKey(near)] : [interiorKey(near)]) {
        chunk?.forget(key);
        this.fine.forget(key);
      }
    }
  }

  /** Sets the cells that the next frame draws, nearest first. Those within `fineRange` of the eye are cut fine. */
  list(cells: readonly Cell[], eye: Position, fineRange: number): void {
    const { plan, fittings, slots, fine } = this;
    const { grid } = plan.cells;
    const trimmed = new Set<Cell>();
    const listPart = (key: number, cell: Cell, offset: number, faces: (x: number, y: number) => Face[]): void => {
      const [x, y] = [grid.x(cell), grid.y(cell)];
      const build = () => triangulate(faces(x, y), slots);
      const chunk = this.chunkOf(cell);
      if ((x + offset - eye.x) ** 2 + (y + offset - eye.y) ** 2 < fineRange ** 2) fine.list(key, build);
      else chunk.list(chunk.part(key, build));
    };
    for (const cell of cells) {
      if (plan.cells.isWall(cell)) continue;
      for (const corner of [cell, cell + 1, cell + grid.stride, cell + grid.stride + 1]) {
        if (trimmed.has(corner)) continue;
        trimmed.add(corner);
        listPart(trimKey(corner), corner, 0, (x, y) => trim(plan, x, y));
      }
      listPart(interiorKey(cell), cell, 0.5, (x, y) => interior(plan, fittings, x, y));
    }
    this.evict(cells[0]);
    for (const chunk of [fine, ...this.chunks.values()]) chunk.flush();
  }

  dispose(): void {
    for (const chunk of this.chunks.values()) chunk.dispose();
    this.fine.dispose();
    this.cellTexture.dispose();
  }

  private chunkKey(cell: Cell): number {
    const { grid } = this.plan.cells;
    return (Math.floor(grid.y(cell) / CHUNK_SIDE) << 8) + Math.floor(grid.x(cell) / CHUNK_SIDE);
  }

  private chunkOf(cell: Cell): Chunk {
    const key = this.chunkKey(cell);
    let chunk = this.chunks.get(key);
    if (!chunk) {
      chunk = new Chunk(this.material);
      this.chunks.set(key, chunk);
    }
    return chunk;
  }

  private evict(eye: Cell): void {
    if (this.chunks.size <= CHUNKS_KEPT) return;
    const here = this.chunkKey(eye);
    for (const [key, chunk] of this.chunks) {
      if (Math.abs((key >> 8) - (here >> 8)) <= 1 && Math.abs((key & 255) - (here & 255)) <= 1) continue;
      chunk.dispose();
      this.chunks.delete(key);
    }
  }
}
