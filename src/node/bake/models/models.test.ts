import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CREATURES } from '../../../core/content/creatures';
import { bake } from './bake';
import { CATALOGUE } from './catalogue';
import { add, dot, length } from './geometry/vector';
import { boundsOf, FOLDER, facingOf, framesOf, pointsAt, poseAt, readModel, trianglesOf } from './testing/read-model';

const LONG = process.env.LOCKSTEP_LONG === '1';
const BAKING_TIMEOUT_MS = 120_000;
const total = (values) => values.reduce((a, b) => a + b, 0);

test('the folder holds the catalogue and nothing else, in under 900 kB', () => {
  expect(readdirSync(FOLDER).sort()).toEqual(CATALOGUE.map(({ name }) => `${name}.model`).sort());
  expect(total(CATALOGUE.map(({ name }) => readModel(name).fileSize))).toBeLessThan(900_000);
});

describe.each(CATALOGUE)('$name', (entry) => {
  const model = readModel(entry.name);

  test.each(['near', 'far'])('keeps its %s budget, and winds its faces as its normals point', (detail) => {
    const triangles = trianglesOf(model, detail);
    expect(triangles.length).toBeLessThanOrEqual(entry[detail]);
    const faces = triangles.map((corners) => {
      const facing = facingOf(model, corners);
      const normal = corners.map((corner) => model.normals[corner]).reduce(add);
      return { area: length(facing), agrees: dot(facing, normal) > 0 };
    });
    const areaOf = (some) => total(some.map(({ area }) => area));
    expect(areaOf(faces.filter(({ agrees }) => agrees)) / areaOf(faces)).toBeGreaterThan(0.97);
  });

  test('idles in a closed loop', () => {
    const frames = framesOf(model, 'idle');
    expect(poseAt(model, frames.at(-1))).toEqual(poseAt(model, frames[0]));
  });

  test.runIf(LONG || entry.name === 'lever')(
    'is what the baker makes today',
    () => {
      const baked = bake(entry.build(), entry);
      const differs = (key) => JSON.stringify(baked[key]) !== JSON.stringify(model.stored[key]);
      expect(Object.keys(baked).filter(differs)).toEqual([]);
    },
    BAKING_TIMEOUT_MS,
  );
});

describe.each(CREATURES)('the creature $name', ({ name, size }) => {
  const model = readModel(name);
  const rest = framesOf(model, 'idle')[0];
  const boundsOver = (clip) => boundsOf(framesOf(model, clip).flatMap((frame) => pointsAt(model, frame)));

  test('stands on the floor and fills its cells without leaving them', () => {
    const { low, high } = boundsOver('idle');
    expect(low[1]).toBeCloseTo(0, 2);
    expect(Math.max(-low[0], high[0], -low[2], high[2])).toBeLessThanOrEqual(0.46 * size);
    expect(high[1]).toBeGreaterThan(0.85 * size);
    expect(high[1]).toBeLessThanOrEqual(0.97 * size);
  });

  test.each(['step', 'strike', 'bonk', 'smash', 'hurt'])('leaves rest and returns to it in %s', (clip) => {
    const poses = framesOf(model, clip).map((frame) => poseAt(model, frame));
    expect(poses[0]).toEqual(poseAt(model, rest));
    expect(poses[poses.length >> 1]).not.toEqual(poses[0]);
    expect(poses.at(-1)).toEqual(poses[0]);
  });

  test('strikes into the next cell, but short of the eye at its centre', () => {
    const landed = pointsAt(model, framesOf(model, 'strike')[7]);
    expect(boundsOf(landed).high[2]).toBeGreaterThan(size / 2);
    expect(boundsOver('strike').high[2]).toBeLessThan(size / 2 + 0.4);
  });

  test('ends its death fallen', () => {
    expect(boundsOf(pointsAt(model, framesOf(model, 'death').at(-1))).high[1]).toBeLessThan(0.6 * size);
  });

  test('glows mostly in front, which shows its facing', () => {
    const faces = trianglesOf(model, 'near').map((corners) => ({
      forward: facingOf(model, corners)[2],
      glow: total(corners.map((corner) => model.glows[corner])),
    }));
    const shownTo = (side) => total(faces.map(({ forward, glow }) => Math.max(side * forward, 0) * glow));
    expect(shownTo(1)).toBeGreaterThan(2 * shownTo(-1));
  });
});

test.each(['rubble', 'splinters'])('%s falls from the height of a wall to a low scatter', (name) => {
  const model = readModel(name);
  const heights = framesOf(model, 'work').map((frame) => boundsOf(pointsAt(model, frame)).high[1]);
  expect(heights[0]).toBeGreaterThan(0.7);
  expect(heights.at(-1)).toBeLessThan(0.08);
});

test.each(['lever', 'plate'])('%s stays where its work leaves it', (name) => {
  const model = readModel(name);
  const poses = framesOf(model, 'work').map((frame) => poseAt(model, frame));
  expect(poses.at(-1)).not.toEqual(poses[0]);
});
