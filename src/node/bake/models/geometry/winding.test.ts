import { expect, test } from 'vitest';
import { hoop, lathe, tube } from './lofts';
import { dice } from './noise';
import { crackedRock, rock } from './rocks';
import { lump, sculpt } from './sculpt';
import { blade, block, box } from './solids';
import { dot, length } from './vector';

/** Negative for a closed mesh that is inside out. */
const volumeOf = (mesh) =>
  mesh.triangles.reduce((sum, face) => sum + dot(mesh.facing(face), mesh.points[face[0]]) / 6, 0);

const cube = box(1, 1, 1, 0.02);
const BALL = (4 / 3) * Math.PI;

test.each([
  ['a box', cube, 1],
  ['a reflected box', cube.scale(-1, 1, 1), 1],
  ['an aimed box', cube.aim([1, 2, 3], [-2, 0, 1]), 1],
  ['a chipped block', block(1, 1, 1, dice(1)), 1],
  ['a cone', lathe(48, [0, 0, 1, 0, 0, 3]), Math.PI],
  ['a hoop', hoop(1, 0.1, 48, 24), 2 * Math.PI ** 2 * 0.01],
  [
    'a tube',
    tube(
      [
        [0, 0, 0],
        [0, 0, 2],
      ],
      1,
      48,
    ),
    2 * Math.PI,
  ],
  ['a blade', blade([1, 0, 0, 1, -1, 0, 0, -1], 0.5, 1), 1],
  ['a sculpted ball', sculpt(lump([0, 0, 0], [1, 1, 1]), [-1.25, -1.25, -1.25], [1.25, 1.25, 1.25], 0.1), BALL],
  ['a rock', rock([1, 1, 1], dice(1)), BALL],
])('%s is closed, faces outward and has its volume', (_, mesh, volume) => {
  expect(volumeOf(mesh) / volume).toBeGreaterThan(0.85);
  expect(volumeOf(mesh) / volume).toBeLessThan(1.15);
  expect(volumeOf(mesh.move(5, 6, 7))).toBeCloseTo(volumeOf(mesh), 3);
});

test('the slabs of a cracked rock face outward and stand proud of its core', () => {
  const { slabs, core } = crackedRock([0.3, 0.3, 0.3], 12, dice(1));
  const deepest = Math.min(...core.points.map(length));
  expect(slabs).toHaveLength(12);
  expect(volumeOf(core)).toBeGreaterThan(0);
  for (const slab of slabs) {
    expect(volumeOf(slab)).toBeGreaterThan(0);
    expect(Math.min(...slab.points.map(length))).toBeGreaterThan(deepest);
  }
});
