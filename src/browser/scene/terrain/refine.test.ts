import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slotsOf, THEMES } from '../../../core/content/themes';
import { RUNS } from '../../../core/sim/testing/arbitrary-level';
import { add, cross, dot } from '../architecture/face';
import { Fittings } from '../architecture/fittings';
import { interior } from '../architecture/interior';
import { trim } from '../architecture/trim';
import { mapsOf, POINTS, planOf } from '../testing/maps';
import { refine } from './refine';
import { STRIDE, triangulate } from './vertices';

const trianglesOf = ({ vertices, indices }) =>
  Array.from({ length: indices.length / 3 }, (_, i) =>
    [0, 1, 2].map((corner) => Array.from(vertices.slice(indices[i * 3 + corner] * STRIDE).slice(0, 3))),
  );
/** As long as the area, and pointing the way that the triangles face. */
const facing = (triangles) =>
  triangles.reduce((sum, [a, b, c]) => add(sum, cross(add(b, a, -1), add(c, a, -1)), 0.5), [0, 0, 0]);
const length = (vector) => Math.sqrt(dot(vector, vector));

test('a face that is cut fine covers what it did, faces the same way, and has no long edge', () => {
  const themes = fc.constantFrom(...Object.keys(THEMES));
  const property = fc.property(mapsOf('....##O~_%'), themes, fc.constantFrom(...POINTS), (map, theme, [x, y]) => {
    const plan = planOf(map, [], { theme });
    fc.pre(!plan.isWall(x, y));
    for (const face of [...interior(plan, new Fittings(plan), x, y), ...trim(plan, x, y)]) {
      const coarse = triangulate([face], slotsOf(THEMES[theme]));
      const fine = trianglesOf(refine(coarse.vertices, coarse.polygons));
      expect(length(add(facing(fine), facing(trianglesOf(coarse)), -1))).toBeLessThan(0.006);
      expect(Math.max(0, ...fine.map(([a, b]) => length(add(a, b, -1))))).toBeLessThan(0.9);
    }
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 10 });
});
