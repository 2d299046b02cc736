import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scatter } from '../../../core/content/scatter';
import { THEMES } from '../../../core/content/themes';
import { RUNS } from '../../../core/sim/testing/arbitrary-level';
import { mapsOf, POINTS, planOf } from '../testing/maps';
import { partOf, strikes, trianglesOf } from '../testing/rays';
import { add } from './face';
import { Fittings } from './fittings';
import { interior } from './interior';

const RAYS_A_CELL = 150;

/** The open cells that a ray passes over before a wall ends it: no others are sure to be drawn. */
function cellsUnder(plan, [x, , y], [east, , south]) {
  const [cells, at] = [[], [Math.floor(x), Math.floor(y)]];
  const exit = (from, cell, speed) => (cell + Number(speed > 0) - from) / speed;
  while (!plan.isWall(...at)) {
    cells.push([...at]);
    if (exit(x, at[0], east) < exit(y, at[1], south)) at[0] += Math.sign(east);
    else at[1] += Math.sign(south);
  }
  // A niche may be shared by two cells.
  const [lastX, lastY] = cells.at(-1);
  const along = at[0] === lastX ? [lastX ^ 1, lastY] : [lastX, lastY ^ 1];
  return [...cells, along].map(String);
}

function leaksOf(plan) {
  const fittings = new Fittings(plan);
  const open = POINTS.filter(([x, y]) => !plan.isWall(x, y));
  const built = new Map(
    open.map(([x, y]) => [`${x},${y}`, trianglesOf(partOf(interior(plan, fittings, x, y), plan.level.setting.theme))]),
  );
  return open.flatMap(([x, y]) =>
    Array.from({ length: RAYS_A_CELL }, (_, i) => {
      const chance = (purpose) => scatter(x + 9 * y, i, purpose) - 0.5;
      const from = add([x + 0.5, 0.55, y + 0.5], [chance(0), chance(1), chance(2)], 0.6);
      return { from, heading: [chance(3), chance(4) + 0.1, chance(5)] };
    }).filter(
      ({ from, heading }) =>
        !cellsUnder(plan, from, heading).some((cell) => built.get(cell)?.some((one) => strikes(from, heading, one))),
    ),
  );
}

test.each(Object.keys(THEMES))('every line of sight in the %s ends on a face', (theme) => {
  const keys = fc.record({ roof: fc.integer({ min: 2, max: 6 }), trim: fc.boolean() }, { requiredKeys: [] });
  const maps = fc.oneof(mapsOf('......##=%_O'), mapsOf('............#=_?OO'));
  const property = fc.property(maps, keys, (map, keys) => {
    expect(leaksOf(planOf(map, [], { theme, ...keys })).slice(0, 3)).toEqual([]);
  });
  fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 40), endOnFailure: true });
});
