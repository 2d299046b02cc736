import fc from 'fast-check';
import { expect, test } from 'vitest';
import { THEMES } from '../../core/content/themes';
import { RUNS } from '../../core/sim/testing/arbitrary-level';
import { isClear } from './architecture/clear-line';
import { add } from './architecture/face';
import { Fittings } from './architecture/fittings';
import { interior } from './architecture/interior';
import { EYE_HEIGHT } from './head';
import { ALL_ROUND, arcOf, InView } from './in-view';
import { mapsOf, POINTS, planOf } from './testing/maps';
import { partOf, strikes, trianglesOf } from './testing/rays';

const EYE = { x: 4.43, y: 4.52 };
const [FOV, ASPECT] = [1.3, 16 / 9];

test('every open cell whose centre the camera can see is listed, once', () => {
  const property = fc.property(mapsOf('....#%'), fc.integer({ min: 0, max: 359 }), (map, degrees) => {
    const plan = planOf(map);
    const yaw = (degrees * Math.PI) / 180;
    const inView = new InView(plan.cells);
    inView.update(EYE, arcOf(yaw, 0, FOV, ASPECT));
    const isSeen = ([x, y]) => {
      const centre = { x: x + 0.5, y: y + 0.5 };
      const aside = Math.atan2(centre.x - EYE.x, EYE.y - centre.y) - yaw;
      // A chink narrower than the rays' spacing may be missed.
      const isOpen = [-0.05, 0.05].every((dx) =>
        [-0.05, 0.05].every((dy) => isClear(plan, EYE.x, EYE.y, { x: centre.x + dx, y: centre.y + dy })),
      );
      return Math.cos(aside) > Math.cos(Math.atan(Math.tan(FOV / 2) * ASPECT)) && isOpen;
    };
    const seen = POINTS.filter(isSeen).map(([x, y]) => plan.level.grid.cell(x, y));
    expect(inView.cells).toEqual(expect.arrayContaining(seen));
    expect(new Set(inView.cells).size).toBe(inView.cells.length);
  });
  fc.assert(property, RUNS);
});

test('what is behind the camera or a wall is left out', () => {
  const inView = new InView(planOf('.\n#\n.\n@\n.').cells);
  inView.update({ x: 0.5, y: 3.5 }, arcOf(0, 0, FOV, ASPECT));
  expect([0, 1, 2, 3, 4].map((y) => inView.reaches({ x: 0.5, y: y + 0.5 }, 0))).toEqual([
    false,
    false,
    true,
    true,
    false,
  ]);
});

test.each(Object.keys(THEMES))('in the %s, nothing that a line of sight ends on is above its ceiling', (theme) => {
  let lowered = 0;
  const property = fc.property(mapsOf('.......##_'), (map) => {
    const plan = planOf(map, [], { theme });
    const fittings = new Fittings(plan);
    const inView = new InView(plan.cells, (cell) => plan.apex(cell));
    inView.update(EYE, ALL_ROUND);
    const eye = [EYE.x, EYE_HEIGHT, EYE.y];
    const open = inView.cells.filter((cell) => !plan.cells.isWall(cell));
    const parts = open.map((cell) =>
      trianglesOf(partOf(interior(plan, fittings, ...plan.level.grid.point(cell)), theme)),
    );
    const lowestOf = ([[, height], first, second]) => height + Math.min(0, first[1], second[1]);
    const hidden = parts.flatMap((part, i) => part.filter((one) => lowestOf(one) > inView.ceilingOf(open[i])));
    const kept = parts.flat().filter((one) => !hidden.includes(one));
    lowered += hidden.length;
    for (const [corner, first, second] of hidden.filter((_, i) => i % 7 === 0)) {
      const heading = add(add(add(corner, first, 1 / 3), second, 1 / 3), eye, -1);
      const isCovered = kept.some((one) => strikes(eye, heading, one));
      // A face may lie wholly behind a wall that no ray has passed.
      expect(isCovered || !isClear(plan, EYE.x, EYE.y, { x: eye[0] + heading[0], y: eye[2] + heading[2] })).toBe(true);
    }
  });
  fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 20) });
  expect(lowered).toBeGreaterThan(0);
});
