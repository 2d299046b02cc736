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
 * Copies of the stone that are cut small and lit at their vertices, for a third of the cost of each pixel. Floors are
 * apart, so that neither shader pays for what only the other shows.
 */
export class FineTerrain {
  private readonly walls: Chunk<Part>;
  private readonly floors: Chunk<Part>;
  private cuts = 0;

  constructor({ walls, floors }: FineMaterials) {
    this.walls = new Chunk(walls, 'fine walls');
    this.floors = new Chunk(floors, 'fine floors');
  }

  /** Makes a part's copies, with so many cuts to a cell, unless they are made. */
  prepare(part: Part, cuts: number): void {
    if (cuts !== this.cuts) for (const chunk of [this.walls, this.floors]) chunk.forgetAll();
    this.cuts = cuts;
    this.copyOf(part, this.walls);
    this.copyOf(part, this.floors);
  }

  /** Puts those copies in this frame. */
  list(part: Part, cuts: number): void {
    if (cuts !== this.cuts) this.prepare(part, cuts);
    this.walls.list(this.copyOf(part, this.walls));
    this.floors.list(this.copyOf(part, this.floors));
  }

  flush(eye: Vector): void {
    this.walls.flush(eye);
    this.floors.flush(eye);
  }

  dispose(): void {
    this.walls.dispose();
    this.floors.dispose();
  }

  private copyOf(part: Part, chunk: Chunk<Part>): Part {
    return chunk.get(part) ?? chunk.set(part, refine(part, this.cuts, chunk === this.floors));
  }
}
