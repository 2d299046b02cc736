import type { Material } from '@babylonjs/core/Materials/material';
import type { Cell, Grid } from '../../../core/sim/grid';
import { Cache } from './cache';
import { PartMesh } from './part-mesh';
import type { Part } from './vertices';

export const CHUNK_SIDE = 64;
/** Sight reaches into four at most; the rest spare a rebuild to a player who paces along a border. */
const KEPT = 9;

export interface Chunk {
  readonly parts: Cache<number, Part>;
  readonly mesh: PartMesh;
}

/** The squares of the map near the eye, each with what has been built of it. */
export class Chunks {
  private readonly chunks = new Map<number, Chunk>();

  constructor(
    private readonly grid: Grid,
    private readonly material: Material,
  ) {}

  of(cell: Cell): Chunk {
    const key = this.keyOf(cell);
    let chunk = this.chunks.get(key);
    if (!chunk) {
      chunk = { parts: new Cache((part) => part.vertices.length), mesh: new PartMesh(this.material) };
      this.chunks.set(key, chunk);
    }
    return chunk;
  }

  /** Draws what has been listed, and drops the chunks that are far from the eye. */
  flush(eye: Cell): void {
    const here = this.keyOf(eye);
    const isCrowded = this.chunks.size > KEPT;
    for (const [key, { mesh }] of this.chunks) {
      mesh.flush();
      const isNear = Math.abs((key >> 8) - (here >> 8)) <= 1 && Math.abs((key & 255) - (here & 255)) <= 1;
      if (isNear || !isCrowded) continue;
      mesh.dispose();
      this.chunks.delete(key);
    }
  }

  dispose(): void {
    for (const { mesh } of this.chunks.values()) mesh.dispose();
  }

  private keyOf(cell: Cell): number {
    return (Math.floor(this.grid.y(cell) / CHUNK_SIDE) << 8) + Math.floor(this.grid.x(cell) / CHUNK_SIDE);
  }
}
