import { expect, test } from 'vitest';
import { bearingOf } from './placement';

test.each([
  { facing: 'north', yaw: 0, right: 3, ahead: 1 },
  { facing: 'east', yaw: 90, right: -1, ahead: 3 },
  { facing: 'south', yaw: 180, right: -3, ahead: -1 },
  { facing: 'west', yaw: 270, right: 1, ahead: -3 },
])('facing $facing, what lies 3 east and 1 north is $right right and $ahead ahead', ({ yaw, right, ahead }) => {
  expect(bearingOf({ x: 10, y: 20, yaw }, { x: 13, y: 19 })).toEqual({
    right: expect.closeTo(right),
    ahead: expect.closeTo(ahead),
  });
});
