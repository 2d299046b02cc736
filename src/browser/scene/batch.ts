import { Buffer } from '@babylonjs/core/Buffers/buffer';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { bindAttributes } from './drawable';

/** Every instance is three vectors; each shader says what it keeps in them. */
const INSTANCE_ATTRIBUTES = { place: 4, shape: 4, look: 4 };
const STRIDE = 12;

/** Draws one mesh many times in one call. */
export class Batch {
  private records = new Float32Array(16 * STRIDE);
  private length = 0;
  private buffer?: Buffer;

  constructor(private readonly mesh: Mesh) {
    mesh.isVisible = false;
    // Babylon compiles a shader again once its mesh has instances, which would be a hitch in the midst of play.
    mesh.forcedInstanceCount = 1;
  }

  add(...record: number[]): void {
    if (this.length === this.records.length) {
      const longer = new Float32Array(this.length * 2);
      longer.set(this.records);
      this.records = longer;
      this.buffer?.dispose();
      this.buffer = undefined;
    }
    this.records.set(record, this.length);
    this.length += STRIDE;
  }

  /** Makes what was added the next frame's instances. */
  flush(): void {
    const count = this.length / STRIDE;
    this.length = 0;
    this.mesh.isVisible = count > 0;
    if (count === 0) return;
    if (!this.buffer) {
      this.buffer = new Buffer(this.mesh.getEngine(), this.records, true, STRIDE, false, true);
      bindAttributes(this.mesh, this.buffer, INSTANCE_ATTRIBUTES);
    }
    this.buffer.updateDirectly(this.records, 0, count);
    this.mesh.forcedInstanceCount = count;
  }
}
