import type { Buffer } from '@babylonjs/core/Buffers/buffer';
import type { Material } from '@babylonjs/core/Materials/material';
import { Mesh } from '@babylonjs/core/Meshes/mesh';

/**
 * Models go first because they hide terrain, which a GPU then skips. Each pass after that has a fragment shader
 * of its own, since a software renderer pays for every branch of one, taken or not.
 */
export const PASSES = [
  'models',
  'terrain',
  'water',
  'shadow',
  'ripples',
  'mark',
  'shaft',
  'cloud',
  'glow',
  'flame',
  'spark',
  'sign',
  'toll',
] as const;
export type Pass = (typeof PASSES)[number];

/** A mesh that Babylon never culls or moves: the grid does the first, and the shaders the second. */
export function createDrawable(pass: Pass, material: Material): Mesh {
  const mesh = new Mesh(pass, material.getScene());
  mesh.material = material;
  mesh.alphaIndex = PASSES.indexOf(pass);
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.doNotSyncBoundingInfo = true;
  mesh.isPickable = false;
  mesh.freezeWorldMatrix();
  return mesh;
}

/** Gives a mesh attributes that lie one after another in each record of a buffer of floats. */
export function bindAttributes(mesh: Mesh, buffer: Buffer, sizes: Record<string, number>): void {
  let offset = 0;
  for (const [name, size] of Object.entries(sizes)) {
    // Told of more than one vertex, Babylon would read them all for bounds that it never uses.
    mesh.setVerticesBuffer(buffer.createVertexBuffer(name, offset, size), true, 1);
    offset += size;
  }
}

/** Replaces the triangles of a mesh whose attributes are bound. */
export function setTriangles(mesh: Mesh, indices: Uint32Array): void {
  if (!mesh.geometry?.getIndexBuffer()) mesh.setIndices(new Uint32Array(3), null, true);
  const buffer = mesh.geometry?.getIndexBuffer();
  if (buffer) mesh.getEngine().updateDynamicIndexBuffer(buffer, indices);
  drawFirst(mesh, indices.length);
}

export function drawFirst(mesh: Mesh, indexCount: number): void {
  mesh.subMeshes[0].indexCount = indexCount;
  // Babylon sorts by bounds, and has none for a share of a mesh.
  mesh.subMeshes[0].setBoundingInfo(mesh.getBoundingInfo());
}
