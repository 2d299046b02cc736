import { expect, test } from 'vitest';
import { surroundings } from './surroundings';
import { planOf } from './testing/maps';

function around(map) {
  const plan = planOf(map);
  return [...surroundings(plan, plan.level.start)].map((cell) => plan.level.grid.point(cell));
}

test('what is built ahead lies round corners and behind walls that can fall, but not behind bedrock', () => {
  expect(around('@.%.#.\n#.####')).toEqual([
    [0, 0],
    [1, 0],
    [1, 1],
    [3, 0],
  ]);
});

test('it is no more on a larger map, and never so wide that the light map would wrap', () => {
  const [small, large] = [64, 200].map((side) => around(`@${`${'.'.repeat(side)}\n`.repeat(side)}`));
  expect(large).toEqual(small);
  expect(around(`@${'.'.repeat(200)}`).length).toBeLessThan(30);
});
