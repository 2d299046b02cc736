import { effect } from '@preact/signals';
import { expect, test } from 'vitest';
import { parseCommands } from '../../../core/formats/commands';
import { readLevel } from '../../../core/formats/level-file';
import { fatalBlow } from '../../../core/play/fatal-blow';
import { Game } from '../../../core/play/game';
import { fateOf } from './fate';
import { Readings } from './readings';
import { newKindsInView } from './sightings';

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
      readings.witness(command, game.play(command, facing, now));
      frame(facing);
    }
  };
  return { game, readings, frame, play };
}

const fate = ({ level, history }) => fatalBlow(history) && fateOf(level, fatalBlow(history));

const field = (side, x, y) =>
  Array.from({ length: side }, (_, row) => (row === y ? '@'.padStart(x + 1, '.') : '').padEnd(side, '.')).join('\n');

test('a threat is named by its side of the player', () => {
  const { readings, frame } = watch({ map: '.@.', things: [{ kind: 'chaser', at: [0, 0] }] });
  const sides = [NORTH, EAST, SOUTH, WEST].map((facing) => {
    frame(facing);
    return readings.outlook.threats.value;
  });
  expect(sides).toEqual([6, 4, 2, 0].map((side) => [{ name: 'chaser', deed: 'strikes', side, turns: 1 }]));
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

test('a diagonal strike, a shot and a bomb are threats too', () => {
  const threatsAfter = (level, moves) => {
    const { readings, frame, play } = watch(level);
    frame(NORTH);
    play(moves, NORTH);
    return readings.outlook.threats.value;
  };
  expect(threatsAfter({ map: '.@\n..', things: [{ kind: 'roach', at: [0, 1] }] }, '')).toEqual([
    { name: 'roach', deed: 'strikes', side: 5, turns: 1 },
  ]);
  expect(threatsAfter({ map: '@.....\n......', things: [{ kind: 'warden', at: [4, 0] }] }, '.')).toEqual([
    { name: 'warden', deed: 'fires', side: 2, turns: 1 },
  ]);
  const cell = { map: '...@.#', weapons: ['bombs'] };
  expect(threatsAfter(cell, 'be')).toEqual([{ name: 'bomb', deed: 'explodes', side: 2, turns: 2 }]);
  expect(threatsAfter(cell, 'be e')).toEqual([{ name: 'bomb', deed: 'explodes', turns: 1 }]);
  expect(threatsAfter(cell, 'be w')).toEqual([]);
});

test.each([
  ['be', 'You have no bombs'],
  ['ce', 'You have no crossbow'],
  ['p', 'You have no potions'],
  ['ae ae', 'Your sword needs a turn to recover'],
  ['e', 'You take a crossbow and 5 bolts'],
])('after %s the notice is "%s"', (moves, text) => {
  const { readings, play } = watch({ map: '@.', things: [{ kind: 'crossbow', at: [1, 0] }] });
  play(moves, EAST);
  expect(readings.notice.value.text).toBe(text);
});

test('each loss keeps its own cause, even when undo comes back to it', () => {
  const { game, readings, play } = watch({
    map: '^@..',
    hearts: 1,
    things: [{ kind: 'eye', at: [3, 0], facing: 'west' }],
  });
  play('w', EAST);
  expect(fate(readings.game)).toBe('Impaled on spikes');
  game.restart(EAST, 0);
  play('. .', EAST);
  expect(fate(readings.game)).toBe('Struck down by an eye');
  for (let undone = 0; undone < 3; undone++) game.undo(0);
  expect(fate(readings.game)).toBe('Impaled on spikes');
});

test('a kind is met only when it is looked at, with nothing between', () => {
  const things = [
    { kind: 'brain', at: [0, 0] },
    { kind: 'golem', at: [6, 0] },
  ];
  const { game, frame } = watch({ map: '...@.#.', things });
  frame(EAST);
  expect(newKindsInView(game, 90, [])).toEqual([]);
  expect(newKindsInView(game, 270, [])).toMatchObject([{ name: 'brain' }]);
  expect(newKindsInView(game, 270, ['brain'])).toEqual([]);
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
