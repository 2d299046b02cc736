import { expect, test } from 'vitest';
import { fatalBlow } from '../../../core/play/fatal-blow';
import { EAST, NORTH, SOUTH, WEST, watch } from '../testing/watch';
import { fateOf } from './fate';
import { newKindsInView } from './sightings';

const fate = ({ level, history }) => fatalBlow(history) && fateOf(level, fatalBlow(history));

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
