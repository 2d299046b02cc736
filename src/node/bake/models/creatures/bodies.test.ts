import { expect, test } from 'vitest';
import { distance } from '../geometry/vector';
import { glowSeenFrom } from '../testing/glow-seen';
import { boundsAt, boundsOf, boundsOver, framesOf, pointsAt, posesOf, readModel } from '../testing/read-model';

const EDGES = [
  [0.5, 0.028, 0],
  [-0.5, 0.028, 0],
  [0, 0.028, 0.5],
  [0, 0.028, -0.5],
];

test.each(['ivy', 'shoot'])('a runner of the %s meets the middle of every edge', (name) => {
  const { points } = readModel(name);
  for (const edge of EDGES) expect(Math.min(...points.map((point) => distance(point, edge)))).toBeLessThan(0.035);
});

test.each(['shoot', 'tentacle', 'wisp'])('the %s rises from almost nothing to its rest', (name) => {
  const model = readModel(name);
  const { low, high } = boundsAt(model, 'rise', 0);
  expect(high[1] - low[1]).toBeLessThan(0.1);
  expect(posesOf(model, 'rise').at(-1)).toEqual(posesOf(model, 'idle')[0]);
});

test('a shoot creeps in from its back edge', () => {
  expect(boundsAt(readModel('shoot'), 'rise', 0).high[2]).toBeLessThan(-0.45);
});

test.each(['coil', 'wisp'])('the %s ends its death low and still', (name) => {
  const model = readModel(name);
  const poses = posesOf(model, 'death');
  expect(boundsAt(model, 'death', -1).high[1]).toBeLessThan(0.2);
  expect(poses.at(-1)).toEqual(poses.at(-2));
});

test('a coil is long enough to close the outside of a bend, and as wide as the neck that it joins', () => {
  const { low, high } = boundsOver(readModel('coil'), 'idle');
  expect(Math.min(-low[2], high[2])).toBeGreaterThan(0.7 * Math.tan(0.2));
  const neck = boundsOf(readModel('serpent').points.filter(([, y, z]) => z < -0.12 && y < 0.42));
  expect(neck.high[0]).toBeCloseTo(high[0], 1);
  expect(neck.low[1]).toBeCloseTo(low[1], 1);
});

test("a serpent's neck stays joined to its first coil as it strikes", () => {
  const model = readModel('serpent');
  const joined = (points) =>
    points.filter((_, vertex) => model.points[vertex][2] < -0.14 && model.points[vertex][1] < 0.42);
  expect(joined(model.points).length).toBeGreaterThan(8);
  expect(joined(pointsAt(model, framesOf(model, 'strike')[7]))).toEqual(joined(model.points));
});

test("a slayer's hook hangs well into the next cell", () => {
  expect(boundsAt(readModel('slayer'), 'idle', 0).high[2]).toBeGreaterThan(0.8);
});

test('a hive glows behind as it does in front', () => {
  const hive = readModel('hive');
  expect(glowSeenFrom(hive, -1) / glowSeenFrom(hive, 1)).toBeCloseTo(1, 0);
});

test("a warden's charge, its wait and its shot join end to end", () => {
  const model = readModel('warden');
  const [idle, charge, charged, fire] = ['idle', 'charge', 'charged', 'fire'].map((clip) => posesOf(model, clip));
  expect(charge[0]).toEqual(idle[0]);
  expect(charged[0]).not.toEqual(idle[0]);
  for (const pose of [charge.at(-1), charged.at(-1), fire[0]]) expect(pose).toEqual(charged[0]);
  expect(fire.at(-1)).toEqual(idle[0]);
});
