import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Chunk } from './chunk';
import { isFloor, refine } from './refine';
import type { Surface } from './vertices';

/** Room for several times all that is near. */
const CROWDED = 100_000;

export interface FineMaterials {
  readonly walls: ShaderMaterial;
  readonly floors: ShaderMaterial;
}

/**
 * The stone near the eye, which is few faces and most of the pixels. It is cut small and lit at its vertices, for
 * half of the cost. Floors are apart, so that neither shader pays for what only the other shows.
 */
export class FineTerrain {
  private readonly walls: Chunk;
  private readonly floors: Chunk;

  constructor({ walls, floors }: FineMaterials) {
    this.walls = new Chunk(walls, 'fine walls', CROWDED);
    this.floors = new Chunk(floors, 'fine floors', CROWDED);
  }

  has(key: number): boolean {
    return this.walls.has(key) && this.floors.has(key);
  }

  /** Puts a part in this frame. */
  list(key: number, build: () => Surface): void {
    let surface: Surface | undefined;
    for (const chunk of [this.walls, this.floors]) {
      const part = chunk.part(key, () => {
        const whole = (surface ??= build());
        return refine(whole, whole.polygons.filter((face) => isFloor(whole, face) === (chunk === this.floors)));
      });
      chunk.list(part);
    }
  }

  forget(key: number): void {
    this.walls.forget(key);
    this.floors.forget(key);
  }

  flush(): void {
    this.walls.flush();
    this.floors.flush();
  }

  dispose(): void {
    this.walls.dispose();
    this.floors.dispose();
  }
}
