import { effect } from '@preact/signals';
import { expect, test } from 'vitest';
import { EAST, NORTH, SOUTH, watch } from '../testing/watch';

const field = (side, x, y) =>
  Array.from({ length: side }, (_, row) => (row === y ? '@'.padStart(x + 1, '.') : '').padEnd(side, '.')).join('\n');

test.each([true, false])('the map shows every creature within six cells, mapped: %s', (mapped) => {
  for (const [x, y] of [
    [20, 20],
    [6, 33],
  ]) {
    const corners = [-6, 6].flatMap((dx) => [-6, 6].map((dy) => [x + dx, y + dy]));
    const { readings, frame } = watch({
      mapped,
      map: field(40, x, y),
      things: corners.map((at) => ({ kind: 'chaser', at })),
    });
    frame(NORTH);
    const { window, creatures } = readings.chart.value;
    expect(creatures).toHaveLength(4);
    expect(window.left).toBeLessThanOrEqual(x - 6);
    expect(window.top + window.height).toBeGreaterThanOrEqual(y + 7);
  }
});

test('behind a wall, an unmapped level shows a creature but not the floor or a crate', () => {
  const things = [
    { kind: 'chaser', at: [2, 0] },
    { kind: 'crate', at: [3, 0] },
  ];
  const { readings, frame } = watch({ mapped: false, map: '@#...', things });
  frame(EAST);
  const { creatures, props, terrain, origin } = readings.chart.value;
  expect(creatures).toMatchObject([{ name: 'chaser', x: 2.5 }]);
  expect(props).toEqual([]);
  expect(terrain[-origin.y].slice(-origin.x, 4 - origin.x)).toEqual(['floor', 'bedrock', null, null]);
});

test('the chart of a huge level is small, and changes only when something on it does', () => {
  const { readings, frame, play } = watch({ map: field(512, 99, 99), things: [{ kind: 'hulk', at: [103, 99] }] });
  frame(NORTH);
  expect(readings.chart.value.terrain.flat()).toHaveLength(15 * 15);
  const charts = [];
  effect(() => void charts.push(readings.chart.value));
  for (const facing of [NORTH, EAST, SOUTH]) frame(facing);
  expect(charts).toHaveLength(1);
  play('.', SOUTH);
  expect(charts).toHaveLength(2);
});

const chartAfter = (level, moves = '') => {
  const { readings, frame, play } = watch(level);
  frame(EAST);
  play(moves, EAST);
  return readings.chart.value;
};

test.each([true, false])('a secret wall is charted exactly as bedrock is, mapped: %s', (mapped) => {
  expect(chartAfter({ mapped, map: '####\n#@.?\n####' })).toEqual(chartAfter({ mapped, map: '####\n#@.#\n####' }));
});

test('the map leaves out the dead and unseen sleepers, and fades the unseen cells of a large body', () => {
  const sleeper = { kind: 'golem', at: [2, 0], asleep: true };
  expect(chartAfter({ mapped: false, map: '@#.', things: [sleeper] }).creatures).toEqual([]);
  expect(chartAfter({ map: '@.', things: [{ kind: 'roach', at: [1, 0] }] }, 'ae').creatures).toEqual([]);
  const hulk = { kind: 'hulk', at: [5, 1], asleep: true };
  const { creatures } = chartAfter({ mapped: false, map: '@......\n#####..\n#####..', things: [hulk] });
  expect(creatures).toMatchObject([
    {
      name: 'hulk',
      isAsleep: true,
      unseen: [
        { x: 5.5, y: 2.5 },
        { x: 6.5, y: 2.5 },
      ],
    },
  ]);
});

test('things that only bob or spin do not change the chart', () => {
  const things = [
    { kind: 'gold', at: [1, 0] },
    { kind: 'teleporter', at: [2, 0], to: [3, 0] },
  ];
  const { readings, frame } = watch({ map: '@...', things });
  frame(EAST);
  const before = readings.chart.value;
  frame(EAST);
  expect(before.props.map(({ model }) => model)).toContain('gold');
  expect(readings.chart.value).toBe(before);
});
