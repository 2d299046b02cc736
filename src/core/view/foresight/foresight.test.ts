import { expect, test } from 'vitest';
import { parseCommands } from '../../formats/commands';
import { WAIT } from '../../sim/command';
import { watch } from '../testing/viewer';

const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];
const command = (text) => parseCommands(text)[0];
const cellsOf = ({ marks }, kind) => marks.filter((mark) => mark.kind === kind).map(({ x, y }) => [x - 0.5, y - 0.5]);
const kindsOf = ({ marks }) => [...new Set(marks.map(({ kind }) => kind))].sort();
const AMBUSH = { map: '.@..', things: [{ kind: 'chaser', at: [3, 0] }] };

test('a key drops every mark, and the trials come back one at a time: the wait, then the step ahead', () => {
  const viewer = watch(AMBUSH).play('w');
  const { foresight } = viewer.view;
  expect(kindsOf(viewer.view)).toEqual(['pending']);
  const tried = () => ['.', 'e', 'w'].map((text) => foresight.of(command(text)).verdict);
  const tryOne = (left = 1) => foresight.think(EAST, () => left-- > 0);
  tryOne();
  expect(tried()).toEqual(['safe', 'pending', 'pending']);
  tryOne();
  expect(tried()).toEqual(['safe', 'danger', 'pending']);
  expect(foresight.isReady).toBe(false);
});

test('the option turns the marks down', () => {
  const { view } = watch(AMBUSH);
  const kinds = ['all', 'danger', 'none'].map((depth) => {
    view.foresight.depth = depth;
    return kindsOf(view);
  });
  expect(kinds).toEqual([['danger', 'step'], ['danger'], []]);
});

test('a coming smash, bonk and gaze lie where they will happen', () => {
  const smash = watch({ map: '..=..@\n..=...', things: [{ kind: 'hulk', at: [0, 0] }] });
  expect(cellsOf(smash.view, 'smash')).toEqual([
    [2, 0],
    [2, 1],
  ]);
  const rivals = [0, 2].map((x) => ({ kind: 'chaser', at: [x, 0] }));
  expect(cellsOf(watch({ map: '...\n#.#\n#@#', things: rivals }).view, 'bonk')).toEqual([
    [1, 0],
    [1, 0],
  ]);
  const gaze = watch({ map: '...@', things: [{ kind: 'gazer', at: [0, 0], facing: 'east' }] });
  expect(cellsOf(gaze.view, 'gaze')).toContainEqual([3, 0]);
});

test.each([
  [false, 'mystery', 0],
  [true, 'danger', 1],
])('mapped %s: a sleeper beyond a teleporter is %s', (mapped, verdict, named) => {
  const things = [
    { kind: 'teleporter', at: [1, 0], to: [3, 0] },
    { kind: 'roach', at: [4, 0], asleep: true },
  ];
  const { view } = watch({ map: '@.#..', mapped, things });
  expect(cellsOf(view, verdict)).toEqual([[1, 0]]);
  expect(view.foresight.of(command('e')).harms).toHaveLength(named);
  view.foresight.show(command('e'));
  expect(cellsOf(view, 'strike')).toHaveLength(named);
  expect(view.foresight.preview.events.filter((event) => 'creature' in event && event.creature === 0).length > 0).toBe(
    mapped,
  );
});

test.each([
  [7, 1],
  [8, 0],
])('a hunter %i cells away behind a wall is on the map and leaves a mark, or does neither', (x, count) => {
  const { view } = watch({ map: '@#.......', things: [{ kind: 'chaser', at: [x, 0] }] });
  expect([view.knowledge.present.size, cellsOf(view, 'step').length]).toEqual([count, count]);
});

test('the tolls list what would hurt for the way that is faced, and go during a preview', () => {
  const { foresight } = watch({ map: '@.', weapons: ['sword'], things: [{ kind: 'roach', at: [1, 0] }] }).view;
  expect(foresight.tolls).toEqual([{ warning: 'danger', deeds: ['wait', 'sword'] }]);
  foresight.think(EAST, () => true);
  expect(foresight.tolls).toEqual([{ warning: 'danger', deeds: ['wait'] }]);
  foresight.show(WAIT);
  expect(foresight.tolls).toEqual([]);
});

test('a threat is heard once, and only from out of view', () => {
  const threatsFrom = (y) =>
    watch({ map: '.\n@\n.', things: [{ kind: 'chaser', at: [0, y] }] }).cues.filter(({ kind }) => kind === 'threat');
  expect(threatsFrom(2)).toMatchObject([{ subject: 'chaser', x: 0.5, y: 2.5 }]);
  expect(threatsFrom(0)).toEqual([]);
});

test('a preview shows where all would be, and ends with the next turn', () => {
  const viewer = watch({
    map: '.@....',
    things: [
      { kind: 'chaser', at: [5, 0] },
      { kind: 'crate', at: [2, 0] },
    ],
  });
  const { view } = viewer;
  view.foresight.show(command('e'));
  viewer.pass(10);
  expect([cellsOf(view, 'self'), cellsOf(view, 'ghost')]).toEqual([
    [[2, 0]],
    [
      [4, 0],
      [3, 0],
    ],
  ]);
  expect(view.ghosts).toMatchObject([{ model: 'chaser', x: 4.5, isGhost: true }]);
  expect(viewer.game.state.turn).toBe(0);
  viewer.play(WAIT).pass(10);
  expect([view.ghosts, cellsOf(view, 'self')]).toEqual([[], []]);
});

test('a lever that is faced, and a plate that is faced or stood on, show what they work', () => {
  const viewer = watch({
    map: '@...',
    things: [
      { kind: 'door', id: 'd', at: [2, 0], side: 'east' },
      { kind: 'lever', at: [0, 0], side: 'north', opens: ['d'] },
      { kind: 'plate', at: [1, 0], opens: ['d'] },
    ],
  });
  const wires = (facing) => {
    viewer.view.foresight.think(facing, () => true);
    return viewer.view.marks.map(({ x, y, reach }) => [x, y, x + reach.x, y + reach.y]);
  };
  expect([NORTH, EAST, SOUTH].map(wires)).toEqual([[[0.5, 0, 3, 0.5]], [[1.5, 0.5, 3, 0.5]], []]);
  viewer.play('e');
  expect(wires(WEST)).toEqual([[1.5, 0.5, 3, 0.5]]);
});

test('all who would strike are named, even those past the last heart', () => {
  const things = [0, 2].map((x) => ({ kind: 'chaser', at: [x, 0] }));
  const { foresight } = watch({ map: '.@.', hearts: 1, things }).view;
  foresight.settle(WAIT);
  expect(foresight.of(WAIT).harms.map(({ creature }) => creature)).toEqual([0, 1]);
});
