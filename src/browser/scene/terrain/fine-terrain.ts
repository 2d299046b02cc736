import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Vector } from '../architecture/face';
import { Cache } from './cache';
import { PartMesh } from './part-mesh';
import { refine } from './refine';
import { floatsIn, type Part } from './vertices';

/**
 * Copies of the stone that are cut small and lit at their vertices, which makes each pixel far cheaper. Each of
 * `SURFACES` has a mesh, so that no shader pays for what only another shows.
 */
export class FineTerrain {
  private readonly meshes: readonly PartMesh[];
  /** By their cuts to a cell. */
  private readonly caches: Cache<Part, Part[]>[] = [];

  constructor(materials: readonly ShaderMaterial[]) {
    this.meshes = materials.map((material) => new PartMesh(material));
  }

  has(part: Part, cuts: number): boolean {
    return !!this.caches[cuts]?.get(part);
  }

  /** Returns a copy for each surface. */
  prepare(part: Part, cuts: number): Part[] {
    this.caches[cuts] ??= new Cache((copies, coarse) => floatsIn([coarse, ...copies]));
    const cut = (): Part[] => this.meshes.map((_, surface) => refine(part, cuts, surface));
    return this.caches[cuts].get(part) ?? this.caches[cuts].set(part, cut());
  }

  /** Puts those copies in this frame. */
  list(part: Part, cuts: number, ceiling: number): void {
    for (const [surface, copy] of this.prepare(part, cuts).entries()) this.meshes[surface].list(copy, ceiling);
  }

  flush(eye: Vector): void {
    for (const mesh of this.meshes) mesh.flush(eye);
  }

  dispose(): void {
    for (const mesh of this.meshes) mesh.dispose();
  }
}
