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
import { FineTerrain } from './fine-terrain';
import { PartCache } from './part-cache';
import { PartMesh } from './part-mesh';
import { type Part, triangulate } from './vertices';

export const CHUNK_SIDE = 64;
/** Sight reaches into four at most; the rest spare a rebuild to a player who paces along a border. */
const CHUNKS_KEPT = 9;

/** How far a change of space is felt: by a neighbour's, and then as far as a vault reaches. */
const REBUILT_RANGE = 5;

/** Stone that is further than this has half of its quality's cuts. */
const NEAR = 5.5;
/** On low quality, piers and ribs are left out this deep in the haze. */
const PLAIN_TRIM_RANGE = 11;

const interiorKey = (cell: Cell): number => cell * 2;
const trimKey = (cell: Cell): number => cell * 2 + 1;
const cellOf = (key: number): Cell => key >> 1;

interface Chunk {
  readonly parts: PartCache<number>;
  readonly mesh: PartMesh;
}

/** Draws the building: a mesh for each chunk, painted through a data texture with a texel for each cell. */
export class Terrain {
  private readonly chunks = new Map<number, Chunk>();
  /** Parts to build again, and whether that cannot wait. */
  private readonly stale = new Map<number, boolean>();
  private readonly slots: Record<string, Slot>;
  private readonly cellTexture: RawTexture;
  private readonly fine: FineTerrain;

  constructor(
    private readonly plan: Plan,
    private readonly fittings: Fittings,
    private readonly material: ShaderMaterial,
    fineMaterials: readonly ShaderMaterial[],
    private readonly allowance: Allowance,
  ) {
    const { bytes, grid } = plan.cells;
    this.slots = slotsIn(plan.level.setting);
    this.cellTexture = createByteTexture(material.getScene(), bytes, grid.stride, grid.height + 2);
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

  /** Sets what the next frame draws. */
  list(inView: InView, eye: Vector, { cuts, isPlain }: Quality): void {
    const ceilings = new Map<number, number>();
    for (const cell of inView.cells) {
      if (this.plan.cells.isWall(cell)) continue;
      const ceiling = inView.ceilingOf(cell);
      for (const key of this.keysOf(cell)) ceilings.set(key, Math.max(ceiling, ceilings.get(key) ?? 0));
    }
    const { grid } = this.plan.cells;
    for (const [key, ceiling] of ceilings) {
      const cell = cellOf(key);
      const away = Math.hypot(grid.x(cell) + 0.5 - eye[0], grid.y(cell) + 0.5 - eye[2]);
      if (isPlain && away > PLAIN_TRIM_RANGE && key === trimKey(cell)) continue;
      const chunk = this.chunkOf(cell);
      const part = this.part(chunk, key);
      if (cuts > 0) this.fine.list(part, away < NEAR ? cuts : cuts / 2, ceiling);
      else chunk.mesh.list(part);
    }
    this.evict(inView.cells[0]);
    this.fine.flush(eye);
    // A GPU drops hidden faces for less than script could.
    for (const { mesh } of this.chunks.values()) mesh.flush();
  }

  /** Builds a cell before it is seen. */
  prepare(cell: Cell, { cuts }: Quality): void {
    for (const key of this.keysOf(cell)) {
      const part = this.part(this.chunkOf(cellOf(key)), key);
      if (cuts > 0) for (const each of [cuts, cuts / 2]) this.fine.prepare(part, each);
    }
  }

  dispose(): void {
    for (const { mesh } of this.chunks.values()) mesh.dispose();
    this.fine.dispose();
    this.cellTexture.dispose();
  }

  /** The trim on its four corners, which hides some of its interior, and then that. */
  private keysOf(cell: Cell): number[] {
    const below = cell + this.plan.cells.grid.stride;
    return [trimKey(cell), trimKey(cell + 1), trimKey(below), trimKey(below + 1), interiorKey(cell)];
  }

  private part(chunk: Chunk, key: number): Part {
    const { plan, fittings, stale } = this;
    const part = chunk.parts.get(key);
    if (part && !(stale.has(key) && (stale.get(key) || this.allowance.isLeft))) return part;
    stale.delete(key);
    const [x, y] = plan.cells.grid.point(cellOf(key));
    const faces = key === trimKey(cellOf(key)) ? trim(plan, x, y) : interior(plan, fittings, x, y);
    return chunk.parts.set(key, triangulate(faces, this.slots));
  }

  private chunkKey(cell: Cell): number {
    const { grid } = this.plan.cells;
    return (Math.floor(grid.y(cell) / CHUNK_SIDE) << 8) + Math.floor(grid.x(cell) / CHUNK_SIDE);
  }

  private chunkOf(cell: Cell): Chunk {
    const key = this.chunkKey(cell);
    let chunk = this.chunks.get(key);
    if (!chunk) {
      chunk = { parts: new PartCache(), mesh: new PartMesh(this.material) };
      this.chunks.set(key, chunk);
    }
    return chunk;
  }

  private evict(eye: Cell): void {
    if (this.chunks.size <= CHUNKS_KEPT) return;
    const here = this.chunkKey(eye);
    for (const [key, chunk] of this.chunks) {
      if (Math.abs((key >> 8) - (here >> 8)) <= 1 && Math.abs((key & 255) - (here & 255)) <= 1) continue;
      chunk.mesh.dispose();
      this.chunks.delete(key);
    }
  }
}
