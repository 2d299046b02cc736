import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RUNS } from '../../../core/sim/testing/arbitrary-level';
import { inShadingOrder } from './shading-order';

const trianglesOf = (indices) =>
  Array.from({ length: indices.length / 3 }, (_, i) => `${indices.slice(i * 3, i * 3 + 3)}`);

test('every triangle is kept, with its corners in their order', () => {
  const triangles = fc.array(fc.tuple(fc.nat(60), fc.nat(60), fc.nat(60)), { maxLength: 100, size: 'max' });
  const property = fc.property(triangles, (given) => {
    expect(trianglesOf(inShadingOrder(Uint16Array.from(given.flat()))).sort()).toEqual(given.map(String).sort());
  });
  fc.assert(property, RUNS);
});

test('in a strip, the triangles that share no vertex come first', () => {
  const strip = Uint16Array.of(0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5);
  expect(trianglesOf(inShadingOrder(strip))).toEqual(['0,1,2', '4,3,5', '2,1,3', '2,3,4']);
});
