import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DX, DY } from '../sim/direction';
import { RUNS } from '../sim/testing/arbitrary-level';
import { shapeBodies } from './bodies';
import { pieceAt } from './piece';
import { between, distance } from './places';

const figure = (model, at, creature = 0, more = {}) => ({
  ...pieceAt(model, at),
  creature,
  whole: 0,
  isDead: false,
  ...more,
});
const ringsOf = (figures) => shapeBodies(figures, () => false).filter(({ model }) => model === 'coil');

/** The centres of the cells of a walk that never reverses. */
const paths = fc.array(fc.constantFrom(-1, 0, 1), { minLength: 2, maxLength: 30 }).map((turns) => {
  const path = [{ x: 0.5, y: 0.5 }];
  let heading = 0;
  for (const turn of turns) {
    heading = (heading + turn) & 3;
    path.push({ x: path.at(-1).x + DX[heading], y: path.at(-1).y + DY[heading] });
  }
  return path;
});
/** A serpent part of the way through a step along a path. */
const serpentOn = (path, fraction) =>
  path.slice(1).map((from, i) => figure(i === 0 ? 'serpent' : 'coil', between(from, path[i], fraction), i));
const straight = (cells) =>
  serpentOn(
    Array.from({ length: cells + 1 }, (_, y) => ({ x: 0.5, y: y + 0.5 })),
    1,
  );

test("a serpent's rings touch, bend gently, only ever narrow, and keep to its cells", () => {
  const property = fc.property(paths, fc.integer({ min: 0, max: 10 }), (path, tenths) => {
    const body = serpentOn(path, tenths / 10);
    const rings = ringsOf(body);
    expect(distance(rings[0], body[0])).toBeLessThan(0.25);
    expect(rings.at(-1).scale).toBeLessThan(0.35);
    rings.slice(1).forEach((ring, i) => {
      expect(distance(ring, rings[i])).toBeLessThan(0.25 * rings[i].scale);
      expect(Math.cos(((ring.yaw - rings[i].yaw) * Math.PI) / 180)).toBeGreaterThan(Math.SQRT1_2);
      expect(ring.scale).toBeLessThanOrEqual(rings[i].scale);
      expect(Math.min(...body.map((part) => distance(part, ring)))).toBeLessThan(0.55);
    });
  });
  fc.assert(property, RUNS);
});

test('there are five rings to a cell, and they face the head', () => {
  const rings = ringsOf(straight(20)).filter(({ y }) => y > 5.05 && y < 15.05);
  expect(rings).toHaveLength(50);
  expect(Math.max(...rings.map(({ yaw }) => Math.abs(yaw)))).toBeLessThan(15);
});

test('no rings bridge a length that is out of reach', () => {
  const rings = ringsOf(straight(12).filter(({ y }) => y < 4 || y > 8));
  expect(rings.filter(({ y }) => y > 4 && y < 8)).toEqual([]);
  expect(rings.some(({ y }) => y > 8)).toBe(true);
});

test('a severed tail dies by itself', () => {
  const rings = ringsOf(straight(6).map((part) => ({ ...part, isDead: part.creature === 5 })));
  expect(rings.map(({ clip }) => clip)).toEqual(rings.map(({ y }) => (y > 5 ? 'death' : 'idle')));
  expect(rings.at(-1).clip).toBe('death');
});

test('a seep is on each open face of its wall, looking out', () => {
  const seep = figure('seep', { x: 2.5, y: 2.5 });
  const isWall = (x, y) => x <= 2 && y <= 2;
  expect(shapeBodies([seep], isWall)).toMatchObject([
    { x: 3, y: 2.5, yaw: 90 },
    { x: 2.5, y: 3, yaw: 180 },
  ]);
  expect(shapeBodies([seep], () => true)).toEqual([]);
});
