import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SpikeFilter } from './spike-filter';

function kept(deltas) {
  const filter = new SpikeFilter();
  return deltas.flatMap((x) => filter.pass({ x, y: 0 })).map(({ x }) => x);
}

test.each([
  ['a lone spike', [3, 4, -400, 3], [3, 4, 3]],
  ['a lone spike along the way of travel', [3, 4, 400, 3], [3, 4, 3]],
  ['a spike against a fast movement', [120, 120, -400, 120], [120, 120, 120]],
  ['a spike as the pointer locks', [900, 2], [2]],
])('drops %s', (_, deltas, expected) => {
  expect(kept(deltas)).toEqual(expected);
});

test.each([
  ['from rest', [3, 300, 420, 280, 3]],
  ['with one large report', [10, 60, 310, 9]],
  ['that starts at its fastest', [330, 90, 12]],
  ['there and back', [2, 300, -300, 2]],
])('keeps a flick %s whole', (_, deltas) => {
  expect(kept(deltas)).toEqual(deltas);
});

test('a report of no movement does not break a flick', () => {
  expect(kept([300, 0, 300])).toEqual([300, 300]);
});

test('a vertical spike is dropped too', () => {
  const filter = new SpikeFilter();
  expect([3, 500, 3].flatMap((y) => filter.pass({ x: 1, y })).map(({ y }) => y)).toEqual([3, 3]);
});

test('a delta under 200 always passes at once, and nothing passes twice', () => {
  const deltas = fc.array(fc.integer({ min: -600, max: 600 }).filter(Boolean));
  fc.assert(
    fc.property(deltas, (xs) => {
      const filter = new SpikeFilter();
      const passed = xs.flatMap((x) => {
        const movement = { x, y: 0 };
        const believed = filter.pass(movement);
        if (Math.abs(x) < 200) expect(believed.at(-1)).toBe(movement);
        return believed;
      });
      expect(new Set(passed).size).toBe(passed.length);
    }),
    { seed: 1 },
  );
});
