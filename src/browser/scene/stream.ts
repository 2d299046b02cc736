import { Buffer } from '@babylonjs/core/Buffers/buffer';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { bindAttributes } from './drawable';

/** Records of floats that are written anew for each frame, as a mesh's vertices or its instances. */
export class Stream {
  private readonly stride: number;
  private floats: Float32Array;
  private length = 0;
  private buffer?: Buffer;

  constructor(
    private readonly mesh: Mesh,
    private readonly attributes: Record<string, number>,
    private readonly isInstanced: boolean,
  ) {
    this.stride = Object.values(attributes).reduce((sum, size) => sum + size);
    this.floats = new Float32Array(64 * this.stride);
    this.bind();
    mesh.isVisible = false;
  }

  /** A record may be written in pieces. */
  write(values: readonly number[]): void {
    if (this.length === this.floats.length) {
      const longer = new Float32Array(this.length * 4);
      longer.set(this.floats);
      this.floats = longer;
      this.bind();
    }
    for (let i = 0; i < values.length; i++) this.floats[this.length++] = values[i];
  }

  /** Sends what was written, and returns the number of records. */
  flush(): number {
    const count = this.length / this.stride;
    this.length = 0;
    this.mesh.isVisible = count > 0;
    this.buffer?.updateDirectly(this.floats, 0, count);
    return count;
  }

  private bind(): void {
    this.buffer?.dispose();
    this.buffer = new Buffer(this.mesh.getEngine(), this.floats, true, this.stride, false, this.isInstanced);
    bindAttributes(this.mesh, this.buffer, this.attributes);
  }
}
