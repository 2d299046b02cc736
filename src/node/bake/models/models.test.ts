import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bake } from './bake';
import { CATALOGUE } from './catalogue';
import { add, dot, length } from './geometry/vector';
import { FOLDER, facingOf, framesOf, poseAt, readModel, total, trianglesOf } from './testing/read-model';

test('the folder holds the catalogue and nothing else, in under 3 MB', () => {
  expect(readdirSync(FOLDER).sort()).toEqual(CATALOGUE.map(({ name }) => `${name}.model`).sort());
  expect(total(CATALOGUE.map(({ name }) => readModel(name).fileSize))).toBeLessThan(3_000_000);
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

  test.runIf(process.env.LOCKSTEP_LONG || entry.name === 'lever')('is what the baker makes today', () => {
    const baked = bake(entry.build(), entry);
    const differs = (key) => JSON.stringify(baked[key]) !== JSON.stringify(model.stored[key]);
    expect(Object.keys(baked).filter(differs)).toEqual([]);
  });
});
