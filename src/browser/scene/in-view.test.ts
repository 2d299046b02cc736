import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RUNS } from '../../core/sim/testing/arbitrary-level';
import { arcOf, InView } from './in-view';
import { mapsOf, POINTS, planOf } from './testing/maps';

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
      const isClear = [-0.05, 0.05].every((dx) =>
        [-0.05, 0.05].every((dy) => plan.isClear(EYE.x, EYE.y, { x: centre.x + dx, y: centre.y + dy })),
      );
      return Math.cos(aside) > Math.cos(Math.atan(Math.tan(FOV / 2) * ASPECT)) && isClear;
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
