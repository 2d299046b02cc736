import { effect } from '@preact/signals';
import { expect, test } from 'vitest';
import { parseCommands } from '../../../core/formats/commands';
import { readLevel } from '../../../core/formats/level-file';
import { Game } from '../../../core/play/game';
import { Readings } from './readings';

const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

function watch(level) {
  const game = new Game(readLevel(level).level);
  const readings = new Readings(game);
  let now = 0;
  const frame = (facing) => {
    now += 1000;
    readings.follow(facing, facing * 90, game.view.advance(now, facing), true);
  };
  const play = (moves, facing) => {
    for (const command of parseCommands(moves)) {
      game.play(command, facing, now);
      frame(facing);
    }
  };
  return { readings, frame, play };
}

const field = (side, x, y) =>
  Array.from({ length: side }, (_, row) => (row === y ? '@'.padStart(x + 1, '.') : '').padEnd(side, '.')).join('\n');

test('a threat is named by its side of the player', () => {
  const { readings, frame } = watch({ map: '.@.', things: [{ kind: 'chaser', at: [0, 0] }] });
  const sides = [NORTH, EAST, SOUTH, WEST].map((facing) => {
    frame(facing);
    return readings.threats.value;
  });
  expect(sides).toEqual([3, 2, 1, 0].map((side) => [{ name: 'chaser', side }]));
});

test.each([
  ['in plain view', '@...', [2, 0], 0],
  ['ahead but behind a wall', '@#..', [2, 0], 1],
  ['behind the player', '..@.', [0, 0], 1],
])('a door that moves %s', (_, row, at, marks) => {
  const { readings, play } = watch({
    map: row,
    things: [
      { kind: 'door', id: 'd', at, side: 'east' },
      { kind: 'lever', at: [row.indexOf('@'), 0], side: 'north', opens: ['d'] },
    ],
  });
  play('un . .', EAST);
  expect(readings.doorMarks.value).toHaveLength(marks);
  play('.', EAST);
  expect(readings.doorMarks.value).toEqual([]);
});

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
  expect(creatures).toMatchObject([{ model: 'chaser', x: 2.5 }]);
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
