import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TERRAINS } from '../content/terrain';
import { readLevel } from '../formats/level-file';
import { Game } from '../play/game';
import { commands, levelFile, RUNS } from '../sim/testing/arbitrary-level';
import { NOTE_LENGTH } from './knowledge';
import { watch } from './testing/viewer';
import { knownWires } from './wires';

function walk(viewer, moves) {
  for (const move of moves.split(' ')) viewer.play(move).pass(600);
  return viewer.view.knowledge;
}

const times = (count, move) => Array(count).fill(move).join(' ');
const thing = (knowledge, name) => knowledge.things.find(({ model }) => model === name);
const terrainAt = ({ view: { cells } }, x, y) => TERRAINS[cells.knownId(cells.grid.cell(x, y))]?.name;

/** Two passages, joined at the west end. */
const HAIRPIN = `@${'.'.repeat(40)}\n.${'#'.repeat(40)}\n${'.'.repeat(41)}`;

test('walls stop sight, a shut gate does not, and turning reveals nothing', () => {
  const viewer = watch({ map: HAIRPIN, things: [{ kind: 'door', at: [1, 0], side: 'east' }] });
  expect([terrainAt(viewer, 5, 0), terrainAt(viewer, 5, 2)]).toEqual(['floor', undefined]);
  const { revision } = viewer.view.knowledge;
  for (const facing of [1, 2, 3, 0]) viewer.view.advance(1000 + facing, facing);
  expect(viewer.view.knowledge.revision).toBe(revision);
});

test('a wait in which nothing is learnt leaves the revision alone', () => {
  const viewer = watch({ map: HAIRPIN, things: [{ kind: 'gold', at: [3, 0] }] });
  const { revision } = viewer.view.knowledge;
  expect(walk(viewer, '. .').revision).toBe(revision);
  expect(walk(viewer, 'e').revision).toBeGreaterThan(revision);
});

test('a door is remembered shut until it is seen again, and its wire shows once both ends are seen', () => {
  const viewer = watch({
    map: HAIRPIN,
    things: [
      { kind: 'door', id: 'd', at: [12, 0], side: 'east' },
      { kind: 'lever', at: [3, 2], side: 'south', opens: ['d'] },
    ],
  });
  expect(knownWires(viewer.view)).toEqual([]);
  expect(thing(walk(viewer, 's s e e e us'), 'portcullis').phase).toBe(0);
  expect(knownWires(viewer.view)).toEqual([{ from: { x: 3.5, y: 3 }, to: { x: 13, y: 0.5 }, isJump: false }]);
  expect(thing(walk(viewer, 'w w w n n'), 'portcullis').phase).toBe(1);
});

test('a lever is not seen through the wall that it hangs on', () => {
  const { view } = watch({
    map: HAIRPIN,
    things: [
      { kind: 'lever', at: [2, 2], side: 'north', opens: ['d'] },
      { kind: 'door', id: 'd', at: [30, 2], side: 'east' },
    ],
  });
  expect(view.knowledge.things).toEqual([]);
});

test('a wall that falls out of sight stands on the map until it is seen', () => {
  const viewer = watch({ map: '@...%\n.####\n.....', weapons: ['bombs'], hearts: 9 });
  walk(viewer, 'be s s .');
  expect(viewer.view.cells.terrain(viewer.view.level.grid.cell(4, 0))).toBe('floor');
  expect(terrainAt(viewer, 4, 0)).toBe('brick');
  walk(viewer, 'n n');
  expect(terrainAt(viewer, 4, 0)).toBe('floor');
});

test('things and sleepers are remembered however far away, and a restart puts them back', () => {
  const things = [
    { kind: 'gold', at: [1, 0] },
    { kind: 'crate', at: [3, 0] },
    { kind: 'golem', at: [8, 0], asleep: true },
  ];
  const viewer = watch({ map: HAIRPIN, things });
  const knowledge = walk(viewer, `e w s s ${times(40, 'e')}`);
  expect(knowledge.things).toMatchObject([{ model: 'crate', x: 3.5 }]);
  expect([...knowledge.creatures.values()]).toMatchObject([{ x: 8.5, isAsleep: true }]);
  expect(knowledge.present.size).toBe(0);
  viewer.game.restart(0, 0);
  expect(thing(knowledge, 'gold')).toBeDefined();
});

test('a note is one line of limited length, and a blank one is deleted', () => {
  const { knowledge } = watch({ map: '@.' }).view;
  knowledge.write(5, ' <b>two\nlines</b> ');
  knowledge.write(6, '🗝'.repeat(500));
  expect([...knowledge.notes.values()]).toEqual(['<b>two lines</b>', '🗝'.repeat(NOTE_LENGTH)]);
  knowledge.write(5, ' ');
  expect([...knowledge.notes.keys()]).toEqual([6]);
});

test('all that is known comes back through JSON', () => {
  fc.assert(
    fc.property(levelFile, commands, (file, moves) => {
      const { level } = readLevel(file);
      const game = new Game(level);
      moves.forEach((command, turn) => {
        game.play(command, 0, turn * 1000);
        game.view.advance(turn * 1000 + 900, 0);
        game.view.knowledge.save();
      });
      game.view.knowledge.write(level.start, 'here');
      const saved = game.view.knowledge.save();
      const { view } = new Game(level);
      view.knowledge.restore(JSON.parse(JSON.stringify(saved)));
      const known = ({ cells }) => Array.from(level.tiles, (_, cell) => cells.knownId(cell));
      expect(known(view)).toEqual(known(game.view));
      expect(view.knowledge.save()).toEqual(saved);
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 5 },
  );
});
