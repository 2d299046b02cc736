import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Scene } from '@babylonjs/core/scene';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PartMesh } from './part-mesh';
import { STRIDE } from './vertices';

/** A mesh on a pretended GPU, and the first float of each vertex that it would draw. */
function watchedMesh() {
  const engine = new NullEngine();
  const scene = new Scene(engine);
  const gpu = { vertices: new Float32Array(0), indices: [] };
  engine.bindArrayBuffer = () => {};
  engine._gl = {
    bufferData(_, bytes) {
      gpu.vertices = new Float32Array(bytes / 4);
    },
  };
  engine.updateDynamicVertexBuffer = (_, data, byteOffset) => gpu.vertices.set(data, byteOffset / 4);
  engine.updateDynamicIndexBuffer = (_, indices) => {
    gpu.indices = [...indices];
  };
  const drawn = () => {
    expect(scene.meshes).toHaveLength(1);
    return gpu.indices.slice(0, scene.meshes[0].subMeshes[0].indexCount).map((index) => gpu.vertices[index * STRIDE]);
  };
  return { mesh: new PartMesh(new ShaderMaterial('stone', scene, 'stone')), drawn };
}

const partOf = (key, count = 100 * (key + 1)) => ({
  vertices: new Float32Array(count * STRIDE).fill(key),
  indices: Uint16Array.of(0, count - 1),
  facets: Float32Array.of(2, 0, 0, 0, 0, 1, 0),
});

test('a frame draws just what was listed, however the buffer has filled', () => {
  const parts = Array.from({ length: 41 }, (_, key) => partOf(key));
  const frames = fc.array(fc.uniqueArray(fc.integer({ min: 1, max: 40 }), { maxLength: 9 }), { minLength: 10 });
  const property = fc.property(frames, (lists) => {
    const { mesh, drawn } = watchedMesh();
    for (const keys of lists) {
      for (const key of keys) mesh.list(parts[key]);
      mesh.flush();
      expect(drawn()).toEqual(keys.flatMap((key) => [key, key]));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test('a face comes and goes as the eye crosses its plane, though the list stays the same', () => {
  const { mesh, drawn } = watchedMesh();
  const floor = partOf(7);
  const seenFrom = (height) => {
    mesh.list(floor);
    mesh.flush([1, height, 1]);
    return drawn();
  };
  expect([1, -1, 1].map(seenFrom)).toEqual([[7, 7], [], [7, 7]]);
});
