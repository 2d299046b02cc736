import { expect, test } from 'vitest';
import { boundsAt, boundsOver, framesOf, pointsAt, posesOf, reachOf, readModel } from '../testing/read-model';

test.each(['rubble', 'splinters'])('%s falls from the height of a wall to a low scatter', (name) => {
  const model = readModel(name);
  expect(boundsAt(model, 'work', 0).high[1]).toBeGreaterThan(0.7);
  expect(boundsAt(model, 'work', -1).high[1]).toBeLessThan(0.08);
});

test.each(['lever', 'plate', 'button', 'crypt-secret-stone', 'spikes', 'trapdoor', 'seal'])(
  '%s works from its idle pose to another',
  (name) => {
    const model = readModel(name);
    const poses = posesOf(model, 'work');
    expect(poses[0]).toEqual(posesOf(model, 'idle')[0]);
    expect(poses.at(-1)).not.toEqual(poses[0]);
  },
);

test.each(['spikes', 'trapdoor', 'teleporter', 'stairs', 'seal', 'scree'])('%s keeps to its cell', (name) => {
  expect(reachOf(boundsOver(readModel(name), 'idle'))).toBeLessThan(0.51);
});

test.each(['button', 'plaque', 'crypt-secret-stone'])('%s lies close to its wall, where the eye meets it', (name) => {
  const { low, high } = boundsOver(readModel(name), 'idle');
  expect(high[2]).toBeGreaterThan(0.01);
  expect(high[2]).toBeLessThan(0.12);
  expect(low[1]).toBeGreaterThan(0.2);
  expect(high[1]).toBeLessThan(0.9);
});

test('spikes rise from their tips to knee height', () => {
  const model = readModel('spikes');
  expect(boundsAt(model, 'work', 0).high[1]).toBeLessThan(0.1);
  expect(boundsAt(model, 'work', -1).high[1]).toBeGreaterThan(0.35);
});

test('a trapdoor lies flush over its cell, and hangs clear of the middle when open', () => {
  const model = readModel('trapdoor');
  const shut = boundsAt(model, 'work', 0);
  expect(shut.high[1]).toBeLessThan(0.02);
  expect(Math.min(shut.high[0], shut.high[2])).toBeGreaterThan(0.49);
  expect(pointsAt(model, framesOf(model, 'work').at(-1)).every(([x]) => Math.abs(x) > 0.4)).toBe(true);
});

test('an open seal leaves nothing above the floor', () => {
  expect(boundsAt(readModel('seal'), 'work', -1).high[1]).toBeLessThanOrEqual(0);
});
