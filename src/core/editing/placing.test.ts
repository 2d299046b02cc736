import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseCommands } from '../formats/commands';
import { parseLevel } from '../formats/level-file';
import { YamlFile } from '../formats/yaml-file';
import { statesOf } from '../sim/testing/holds';
import { painted, stamped, withAdded } from './placing';
import { withThing } from './plan';
import { Reading } from './reading';
import { lineBetween, regionOf } from './shapes';
import { catalogue, edit, place, ROOM, WIRED } from './testing/edits';
import { viewOf } from './viewpoint';
import { connected, withTail } from './wiring';

const wire = (index, at) => (plan) => connected(plan, catalogue, plan.things[index], { at, side: 0 });

test('a fill stops at other terrain, and spares the start', () => {
  expect(edit(ROOM, (plan) => painted(plan, regionOf(plan, [2, 1]), '~'))).toBe(ROOM.replaceAll('.', '~'));
});

test('a lever takes the nearest wall, and its wire names the door', () => {
  const made = edit(ROOM, place('door', [3, 1], 1), place('lever', [2, 0], 1), wire(1, [4, 1]));
  expect(made).toContain('{ kind: door, at: [3, 1], side: east, id: door }');
  expect(made).toContain('{ kind: lever, at: [2, 1], side: north, opens: door }');
  expect(edit(made, wire(0, [2, 1]))).not.toContain('opens');
  expect(edit(made, place('door', [4, 1], 3))).toBe(made);
});

test('teleporters pair, a citizen goes home, and a tail follows the hand', () => {
  const { level } = parseLevel(
    edit(
      ROOM,
      ...[place('teleporter', [2, 1]), place('teleporter', [4, 1]), wire(0, [4, 1])],
      ...[place('citizen', [3, 1]), wire(2, [5, 1]), wire(2, [1, 2])],
      place('serpent', [2, 2]),
      (plan) => withThing(plan, plan.things[3], withTail(plan.things[3], lineBetween([3, 2], [4, 2]))),
    ),
  );
  const points = (cells) => cells.map((cell) => level.grid.point(cell).join());
  expect(points([...level.teleporters].flat())).toEqual(['2,1', '4,1', '4,1', '2,1']);
  expect(points(level.creatures[0].stations)).toEqual(['5,1', '1,2', '3,1']);
  expect(points(level.creatures.slice(1).map(({ at }) => at))).toEqual(['2,2', '3,2', '4,2']);
});

test('the camera stands back from a cell, short of a door, and faces what hangs on a wall', () => {
  const { plan } = new Reading(WIRED);
  expect(viewOf(plan, catalogue, [5, 2], 1)).toEqual({ at: [3, 2], facing: 1 });
  expect(viewOf(plan, catalogue, [5, 1], 1)).toEqual({ at: [4, 1], facing: 1 });
  expect(viewOf(plan, catalogue, [2, 1], 1)).toEqual({ at: [2, 2], facing: 0 });
  expect(viewOf(plan, catalogue, [0, 0], 1)).toBeUndefined();
});

test('the starter level is won by its lever', () => {
  const starter = readFileSync('assets/starter.yaml', 'utf8');
  const endOf = (moves) => [...statesOf(new YamlFile(starter).root.value, parseCommands(moves))].at(-1).status;
  expect([endOf('sss us eeeee n eeee'), endOf('sss . eeeee n eeee')]).toEqual([
    'won',
    expect.not.stringMatching('won'),
  ]);
});

test('a door that is set on a thin wall opens a way through it, and one in a corridor lies across that', () => {
  const rooms = 'map: |\n  #####\n  #@..#\n  #####\n  #..>#\n  #####\n';
  const atEdge = (plan) =>
    withAdded(plan, catalogue, [
      stamped(
        plan,
        catalogue,
        { list: 'things', fields: { kind: 'door' } },
        { at: [2, 1], side: 2, isAtEdge: true },
        2,
      ),
    ]);
  for (const put of [...[0, 1, 2, 3].map((side) => place('door', [2, 2], side)), atEdge]) {
    expect(edit(rooms, put)).toMatch(/#@..#\n {2}##\.##\n.*side: (north|south)/s);
  }
  expect(edit(rooms, place('door', [2, 1], 0))).toMatch(/^map: \|\n {2}#####\n.*\n {2}#####\n[\s\S]*side: east/);
});
