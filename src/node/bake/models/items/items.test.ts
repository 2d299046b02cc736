import { expect, test } from 'vitest';
import { boundsOver, posesOf, reachOf, readModel, trianglesOf } from '../testing/read-model';

test.each(['sword', 'bombs', 'crossbow', 'bolts', 'potion', 'key', 'gold', 'relic', 'bomb'])(
  '%s moves within its cell, below the eye, and glints even from afar',
  (name) => {
    const model = readModel(name);
    const [bounds, poses] = [boundsOver(model, 'idle'), posesOf(model, 'idle')];
    expect(poses[3]).not.toEqual(poses[0]);
    expect(reachOf(bounds)).toBeLessThan(0.35);
    expect(bounds.low[1]).toBeGreaterThan(-0.02);
    expect(bounds.high[1]).toBeLessThan(0.56);
    expect(trianglesOf(model, 'far').some(([corner]) => model.glows[corner] === 255)).toBe(true);
  },
);

test('a bolt lies along z, about the origin', () => {
  const { low, high } = boundsOver(readModel('bolt'), 'idle');
  expect(Math.min(-low[2], high[2])).toBeGreaterThan(4 * Math.max(high[0], high[1]));
});
