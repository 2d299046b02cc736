import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Stream } from './stream';

/** Every instance is three vectors; each shader says what it keeps in them. */
export const INSTANCE = { place: 4, shape: 4, look: 4 };

/** Draws one mesh many times in one call. */
export class Batch {
  private readonly instances: Stream;

  constructor(private readonly mesh: Mesh) {
    this.instances = new Stream(mesh, INSTANCE, true);
    // Babylon compiles a shader again once its mesh has instances, which would be a hitch in the midst of play.
    mesh.forcedInstanceCount = 1;
  }

  add(...instance: number[]): void {
    this.instances.write(instance);
  }

  /** Makes what was added the next frame's instances. */
  flush(): void {
    this.mesh.forcedInstanceCount = Math.max(1, this.instances.flush());
  }
}
