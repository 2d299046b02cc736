import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printLevel } from '../formats/print-level';
import { levelFile } from '../sim/testing/arbitrary-level';
import { holds } from '../sim/testing/holds';
import { resized } from './moving';
import { Refusal } from './plan';
import { Reading } from './reading';
import { review } from './review';
import { wholeOf } from './shapes';
import { catalogue } from './testing/edits';
import { TURNS, turnedArea } from './turning';

const turn = (reading, way, area = wholeOf(reading.plan)) =>
  reading.withPlan(turnedArea(reading.plan, catalogue, area, way).plan);

const LEVEL = new Reading(`facing: east
map: |
  @...%
  ....~
  ....>
  #####
  ##..#
things:
  - { kind: hulk, at: [1, 1], facing: west } # big
  - { kind: door, at: [3, 0], side: south }
  - { kind: teleporter, at: [2, 4], to: [3, 2] }
`);
const TOP = { left: 0, top: 0, width: 5, height: 3 };

test('a mirror takes bodies, sides, far ends and the start’s view with it', () => {
  expect(turn(LEVEL, TURNS.leftToRight, TOP).text).toBe(`facing: west
map: |
  %...@
  ~....
  >....
  #####
  ##..#
things:
  - { kind: hulk, at: [2, 1], facing: east } # big
  - { kind: door, at: [1, 0], side: south }
  - { kind: teleporter, at: [2, 4], to: [1, 2] }
`);
});

test('a turn swaps width and height, and takes the place of what it lands on', () => {
  const { plan, area } = turnedArea(LEVEL.plan, catalogue, TOP, TURNS.clockwise);
  expect(area).toEqual({ left: 0, top: 0, width: 3, height: 5 });
  expect(plan.rows.map((row) => row.slice(0, 3).join(''))).toEqual(['..@', '...', '...', '...', '>~%']);
  expect(plan.things.map(({ at, fields }) => `${at} ${fields.facing ?? fields.side}`)).toEqual([
    '0,1 north',
    '2,3 west',
  ]);
});

test('a turn that would not fit the map is refused', () => {
  expect(() => turn(new Reading('map: |\n  @..>\n'), TURNS.clockwise)).toThrow(Refusal);
});

const layoutOf = ({ rows, things }) => [
  rows,
  things.map(({ at, fields: { side, to, stations } }) => [at, side, to, stations]),
];

const UNDOING = [
  [TURNS.clockwise, TURNS.anticlockwise],
  [TURNS.leftToRight, TURNS.leftToRight],
  [TURNS.topToBottom, TURNS.topToBottom],
];

holds(
  'a whole level is sound when turned, and the same when turned back',
  levelFile,
  fc.constantFrom(...UNDOING),
  (data, [way, back]) => {
    const first = new Reading(printLevel(data));
    const side = Math.max(first.plan.width, first.plan.rows.length);
    const whole = { left: 0, top: 0, width: side, height: side };
    const square = resized(first.plan, whole);
    const once = turnedArea(square, catalogue, whole, way).plan;
    expect(review(first.withPlan(once)).problems).toEqual([]);
    expect(layoutOf(turnedArea(once, catalogue, whole, back).plan)).toEqual(layoutOf(square));
  },
);
