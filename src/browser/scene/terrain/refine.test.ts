import fc from 'fast-check';
import { expect, test } from 'vitest';
import { THEMES } from '../../../core/content/themes';
import { RUNS } from '../../../core/sim/testing/arbitrary-level';
import { add, cross, dot } from '../architecture/face';
import { Fittings } from '../architecture/fittings';
import { interior } from '../architecture/interior';
import { trim } from '../architecture/trim';
import { mapsOf, POINTS, planOf } from '../testing/maps';
import { partOf, trianglesOf } from '../testing/rays';
import { FACET, isHidden } from './facets';
import { refine, SURFACES } from './refine';

const CUTS = 4;
const FEW_RUNS = { ...RUNS, numRuns: RUNS.numRuns / 10 };

const stonework = fc
  .tuple(mapsOf('....##O~_%'), fc.constantFrom(...Object.keys(THEMES)), fc.constantFrom(...POINTS))
  .map(([map, theme, [x, y]]) => {
    const plan = planOf(map, [], { theme });
    return { x, y, theme, faces: [...interior(plan, new Fittings(plan), x, y), ...trim(plan, x, y)] };
  })
  .filter(({ faces }) => faces.length > 0);

const cutsOf = (part) => Object.values(SURFACES).map((surface) => refine(part, CUTS, surface));
/** As long as the area, and pointing away from the side that is drawn. */
const back = (triangles) =>
  triangles.reduce((sum, [, first, second]) => add(sum, cross(first, second), 0.5), [0, 0, 0]);
const length = (vector) => Math.sqrt(dot(vector, vector));

test('a face that is cut fine covers what it did, faces the same way, and has no long edge', () => {
  const property = fc.property(stonework, ({ faces, theme }) => {
    for (const face of faces) {
      const coarse = partOf([face], theme);
      const fine = cutsOf(coarse).flatMap(trianglesOf);
      expect(length(add(back(fine), back(trianglesOf(coarse)), -1))).toBeLessThan(0.006);
      expect(Math.max(0, ...fine.map(([, edge]) => length(edge)))).toBeLessThan(1.3);
    }
  });
  fc.assert(property, FEW_RUNS);
});

test('a face is left out only if the eye could see none of it, and a good share are', () => {
  const counts = { all: 0, out: 0 };
  const offset = fc.integer({ min: -40, max: 40 }).map((tenths) => tenths / 10);
  const property = fc.property(stonework, offset, offset, ({ faces, theme, x, y }, east, south) => {
    const eye = [x + east, 0.55, y + south];
    const coarse = partOf(faces, theme);
    for (const { vertices, indices, facets } of [coarse, ...cutsOf(coarse)]) {
      for (let at = 0, start = 0; at < facets.length; start = facets[at], at += FACET) {
        counts.all++;
        if (!isHidden(facets, at, eye, Number.POSITIVE_INFINITY)) continue;
        counts.out++;
        const triangles = trianglesOf({ vertices, indices: indices.subarray(start, facets[at]) });
        const shown = triangles.filter((triangle) => dot(back([triangle]), add(eye, triangle[0], -1)) < 0);
        // The overlap of a cut face folds a sliver back over each sharp corner.
        expect(length(back(shown))).toBeLessThan(0.0005);
      }
    }
  });
  fc.assert(property, FEW_RUNS);
  expect(counts.out / counts.all).toBeGreaterThan(0.25);
});
