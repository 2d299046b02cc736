import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Vector } from '../architecture/face';
import { PartCache } from './part-cache';
import { PartMesh } from './part-mesh';
import { refine } from './refine';
import type { Part } from './vertices';

interface Layer {
  readonly mesh: PartMesh;
  /** By their cuts to a cell. */
  readonly copies: PartCache<Part>[];
}

/**
 * Copies of the stone that are cut small and lit at their vertices, for a third of the cost of each pixel. Each of
 * `SURFACES` has a mesh, so that no shader pays for what only another shows.
 */
export class FineTerrain {
  private readonly layers: readonly Layer[];

  constructor(materials: readonly ShaderMaterial[]) {
    this.layers = materials.map((material) => ({ mesh: new PartMesh(material), copies: [] }));
  }

  has(part: Part, cuts: number): boolean {
    return !!this.layers[0].copies[cuts]?.get(part);
  }

  prepare(part: Part, cuts: number): void {
    for (const surface of this.layers.keys()) this.copyOf(part, cuts, surface);
  }

  /** Puts the copies of a part in this frame. */
  list(part: Part, cuts: number, ceiling: number): void {
    for (const [surface, { mesh }] of this.layers.entries()) mesh.list(this.copyOf(part, cuts, surface), ceiling);
  }

  flush(eye: Vector): void {
    for (const { mesh } of this.layers) mesh.flush(eye);
  }

  dispose(): void {
    for (const { mesh } of this.layers) mesh.dispose();
  }

  private copyOf(part: Part, cuts: number, surface: number): Part {
    const { copies } = this.layers[surface];
    copies[cuts] ??= new PartCache();
    return copies[cuts].get(part) ?? copies[cuts].set(part, refine(part, cuts, surface));
  }
}
