import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Vector } from '../architecture/face';
import { Chunk } from './chunk';
import { refine } from './refine';
import type { Part } from './vertices';

export interface FineMaterials {
  readonly walls: ShaderMaterial;
  readonly floors: ShaderMaterial;
}

/**
 * Copies of the stone with so many cuts to a cell, lit at their vertices for a third of the cost of each pixel. Floors
 * are apart, so that neither shader pays for what only the other shows.
 */
export class FineTerrain {
  private readonly chunks: readonly [walls: Chunk<Part>, floors: Chunk<Part>];

  constructor(
    { walls, floors }: FineMaterials,
    private readonly cuts: number,
  ) {
    this.chunks = [new Chunk(walls, 'fine walls'), new Chunk(floors, 'fine floors')];
  }

  prepare(part: Part): void {
    for (const chunk of this.chunks) this.copyOf(part, chunk);
  }

  /** Puts the copy of a part in this frame. */
  list(part: Part, ceiling: number): void {
    for (const chunk of this.chunks) chunk.list(this.copyOf(part, chunk), ceiling);
  }

  flush(eye: Vector): void {
    for (const chunk of this.chunks) chunk.flush(eye);
  }

  dispose(): void {
    for (const chunk of this.chunks) chunk.dispose();
  }

  private copyOf(part: Part, chunk: Chunk<Part>): Part {
    return chunk.get(part) ?? chunk.set(part, refine(part, this.cuts, chunk === this.chunks[1]));
  }
}
