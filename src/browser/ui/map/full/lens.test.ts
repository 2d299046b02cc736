import { expect, test } from 'vitest';
import { Grid } from '../../../../core/sim/grid';
import { Lens } from './lens';

function lensOn(side, isMapped) {
  const lens = new Lens(new Grid(side, side));
  lens.resize(60, 36, { x: side / 2, y: side / 4 }, isMapped);
  return lens;
}

const shareOf = ({ left, width }, x) => (x - left) / width;

test('a small mapped level opens whole, and a large one on the player', () => {
  const { top, height } = lensOn(20, true).window;
  expect(top).toBeLessThan(0);
  expect(top + height).toBeGreaterThan(20);
  const large = lensOn(512, true).window;
  expect(large.top + large.height / 2).toBe(128);
});

test('what is under the pointer stays there all through a zoom', () => {
  const lens = lensOn(512, false);
  const before = lens.window;
  lens.zoomBy(2, { x: 266, y: 130 });
  for (let frame = 0; frame < 60; frame++) {
    lens.advance(16);
    expect(shareOf(lens.window, 266)).toBeCloseTo(shareOf(before, 266));
  }
  expect(lens.window.width).toBeCloseTo(before.width / 2);
});

test('it zooms out as far as the whole level, and cannot be dragged off it', () => {
  const lens = lensOn(512, false);
  lens.zoomBy(1e-6);
  lens.drag(1e6, 0);
  lens.advance(1e4);
  expect(lens.window.height).toBeCloseTo(514);
  expect(shareOf(lens.window, 0)).toBeCloseTo(0.5);
});
