import { Buffer } from '@babylonjs/core/Buffers/buffer';
import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Vector } from '../architecture/face';
import { bindAttributes, createDrawable, setTriangles } from '../drawable';
import { FACET, isHidden } from './facets';
import { ATTRIBUTES, floatsIn, type Part, STRIDE } from './vertices';

/** A buffer that grows is given room for this many times what is in view. */
const HEADROOM = 4;

/**
 * Draws a list of parts in one call. A part goes to the GPU when it is first listed. A full buffer starts again with
 * only what is in view, so no frame's upload grows with how far the player has walked.
 */
export class PartMesh {
  private readonly mesh: Mesh;
  private readonly buffer: Buffer;
  private listed: Part[] = [];
  private ceilings: number[] = [];
  private drawn: Part[] = [];
  /** Where each part's first vertex lies in the buffer. */
  private places = new WeakMap<Part, number>();
  private length = 0;
  private capacity = 0;
  private indices = new Uint32Array(0);

  constructor(material: Material) {
    this.mesh = createDrawable('terrain', material);
    this.buffer = new Buffer(this.mesh.getEngine(), new Float32Array(STRIDE), true, STRIDE);
    bindAttributes(this.mesh, this.buffer, ATTRIBUTES);
    this.index([], []);
  }

  /** Puts a part in this frame. Nothing of it can be seen above `ceiling`. */
  list(part: Part, ceiling = Number.POSITIVE_INFINITY): void {
    if (part.indices.length === 0) return;
    this.listed.push(part);
    this.ceilings.push(ceiling);
  }

  /** Given the eye, it leaves out the faces that are hidden from there: a software renderer shades even those. */
  flush(eye?: Vector): void {
    const { listed, ceilings, drawn } = this;
    [this.listed, this.ceilings] = [[], []];
    if (listed.length === drawn.length && listed.every((part, i) => !eye && part === drawn[i])) return;
    const missing = listed.filter((part) => !this.places.has(part));
    const isFull = this.length + floatsIn(missing) > this.capacity;
    if (isFull) this.empty(floatsIn(listed));
    this.upload(isFull ? listed : missing);
    this.index(listed, ceilings, eye);
    this.drawn = listed;
  }

  dispose(): void {
    this.mesh.dispose();
    this.buffer.dispose();
  }

  private empty(needed: number): void {
    this.places = new WeakMap();
    this.length = 0;
    if (needed * 2 <= this.capacity) return;
    this.capacity = needed * HEADROOM;
    // Babylon can only size a buffer by sending that many zeros, which would drop a frame.
    const engine = this.mesh.getEngine() as Engine;
    engine.bindArrayBuffer(this.buffer.getBuffer());
    engine._gl.bufferData(
      engine._gl.ARRAY_BUFFER,
      this.capacity * Float32Array.BYTES_PER_ELEMENT,
      engine._gl.DYNAMIC_DRAW,
    );
  }

  private upload(parts: readonly Part[]): void {
    for (const part of parts) {
      this.places.set(part, this.length / STRIDE);
      this.buffer.updateDirectly(part.vertices, this.length, part.vertices.length / STRIDE);
      this.length += part.vertices.length;
    }
  }

  private index(parts: readonly Part[], ceilings: readonly number[], eye?: Vector): void {
    const most = parts.reduce((sum, { indices }) => sum + indices.length, 0);
    if (most > this.indices.length) this.indices = new Uint32Array(2 * most);
    const all = this.indices;
    let count = 0;
    for (const [index, part] of parts.entries()) {
      const { indices, facets } = part;
      const first = this.places.get(part) ?? 0;
      for (let at = 0, i = 0; at < facets.length; at += FACET) {
        const end = facets[at] | 0;
        if (eye && isHidden(facets, at, eye, ceilings[index])) i = end;
        else while (i < end) all[count++] = first + indices[i++];
      }
    }
    setTriangles(this.mesh, all.subarray(0, count));
    this.mesh.isVisible = count > 0;
  }
}
