import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Chunk } from './chunk';
import { isFloor, refine } from './refine';
import type { Part } from './vertices';

export interface FineMaterials {
  readonly walls: ShaderMaterial;
  readonly floors: ShaderMaterial;
}

/**
 * Copies of the stone near the eye, which is few faces and most of the pixels. They are cut small and lit at their
 * vertices, for half of the cost. Floors are apart, so that neither shader pays for what only the other shows.
 */
export class FineTerrain {
  private readonly walls: Chunk<Part>;
  private readonly floors: Chunk<Part>;

  constructor({ walls, floors }: FineMaterials) {
    this.walls = new Chunk(walls, 'fine walls');
    this.floors = new Chunk(floors, 'fine floors');
  }

  has(part: Part): boolean {
    return !!this.walls.get(part) && !!this.floors.get(part);
  }

  /** Puts the copy of a part in this frame. */
  list(part: Part): void {
    for (const chunk of [this.walls, this.floors]) {
      const cut = (): Part => {
        const vertices = part.vertices;
        const faces = part.polygons.filter((face) => isFloor(vertices, face) === (chunk === this.floors));
        return chunk.set(part, refine(vertices, faces));
      };
      chunk.list(chunk.get(part) ?? cut());
    }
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
