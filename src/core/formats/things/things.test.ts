import { expect, test } from 'vitest';
import { terrainOf } from '../../content/terrain';
import { WINDS } from '../../sim/direction';
import { parseLevel } from '../level-file';

const ROOM = 'map: |\n  @.......\n  ........\n  ........\n  ~~#,^?<.\n  ~~......\n';
const levelWith = (...things) =>
  parseLevel(`${ROOM}things: [${things.map((thing) => `{ kind: ${thing} }`).join(', ')}]`).level;
const pointsOf = (level, cells) => cells.map((cell) => level.grid.point(cell));

test('reads water, rough ground, spikes, secret walls and stairs', () => {
  const { grid, tiles } = levelWith();
  const names = [0, 3, 4, 5, 6].map((x) => terrainOf(tiles[grid.cell(x, 3)]).name);
  expect(names).toEqual(['water', 'rough', 'spikes', 'secret', 'stairs']);
});

test.each([
  ['', { sword: 1 }],
  ['weapons: none', {}],
  ['weapons: []', {}],
  ['weapons: [Bomb, crossbow]', { bombs: 3, crossbow: 1, bolts: 5 }],
  ['weapons: crossbow\ncarries: { bolts: 0, keys: 2 }', { crossbow: 1, keys: 2 }],
  ['carries: { potions: 1 }', { sword: 1, potions: 1 }],
])('the pack of a level with "%s"', (keys, pack) => {
  const carried = Object.entries(parseLevel(ROOM + keys).level.pack).filter(([, count]) => count > 0);
  expect(Object.fromEntries(carried)).toEqual(pack);
});

test('the goal is the exit and the range unlimited, unless the level says', () => {
  expect(levelWith()).toMatchObject({ goal: 'exit', range: Infinity });
  expect(parseLevel(`${ROOM}goal: Clear\nrange: 12`).level).toMatchObject({ goal: 'clear', range: 12 });
});

test.each([
  ['chaser', { size: 1, health: 3, damage: 1 }],
  ['hulk', { size: 2, health: 6, damage: 2 }],
  ['colossus', { size: 3, health: 9, damage: 3 }],
  ['warden', { size: 2, force: 1, health: 6, damage: 2 }],
  ['hulk, size: 1', { health: 3, damage: 1 }],
  ['hulk, health: 1', { health: 1, damage: 2 }],
  ['golem', { health: 3, damage: 1, asleep: false }],
  ['roach, facing: NorthWest, asleep: yes', { health: 1, facing: WINDS.indexOf('northwest'), asleep: true }],
  ['construct', { health: 2 }],
  ['clinger', { health: Infinity, damage: 0 }],
  ['eye', { asleep: true }],
  ['eye, asleep: false', { asleep: false }],
  ['brain, range: 7', { health: 1, tuning: { range: 7 } }],
  ['gazer', { health: 2 }],
  ['slayer', { health: 3, parts: 24 }],
  ['ivy', { health: 2, parts: 30, tuning: { every: 2 } }],
  ['ivy, cells: 5, every: 9', { parts: 5, tuning: { every: 9 } }],
  ['hive', { size: 2, health: 3, parts: 6, tuning: { every: 5 } }],
])('the numbers of a %s', (thing, numbers) => {
  const { creatures } = levelWith(`${thing}, at: [1, 0]`);
  expect(creatures[0]).toMatchObject(numbers);
  expect(creatures).toHaveLength(1 + creatures[0].parts);
});

test('seeps start in walls, and skippers and krakens in water', () => {
  expect(levelWith('seep, at: [2, 3]', 'skipper, at: [0, 3]').creatures).toHaveLength(2);
  const [kraken] = levelWith('kraken, at: [0, 3]').creatures;
  expect(kraken).toMatchObject({ size: 2, health: 5, parts: 3, tuning: { every: 1, leash: 4 } });
});

test.each([
  ['tail: E s  e', 'west', '[[5,1],[6,1],[6,2],[7,2]]'],
  ['facing: east', 'east', '[[5,1],[4,1],[3,1],[2,1],[1,1]]'],
  ['tail: n, facing: west', 'west', '[[5,1],[5,0]]'],
])('a serpent with "%s" faces %s, and has a point of health for each coil', (keys, facing, body) => {
  const level = levelWith(`serpent, at: [5, 1], ${keys}`);
  const [head, ...coils] = level.creatures;
  expect(JSON.stringify(level.creatures.map(({ at }) => level.grid.point(at)))).toBe(body);
  expect([WINDS[head.facing], head.health]).toEqual([facing, coils.length]);
});

test('a citizen keeps its stations in order', () => {
  const level = levelWith('citizen, at: [1, 0], stations: [[7, 2], [0, 1]]');
  expect(pointsOf(level, level.creatures[0].stations).join(' ')).toBe('7,2 0,1');
});

test.each([
  ['sword', { sword: 1 }],
  ['bombs', { bombs: 3 }],
  ['crossbow', { crossbow: 1, bolts: 5 }],
  ['crossbow, count: 0', { crossbow: 1, bolts: 0 }],
  ['bolts', { bolts: 5 }],
  ['potion', { potions: 1 }],
  ['key, count: 2', { keys: 2 }],
  ['gold', { gold: 10 }],
  ['relic', { relics: 1 }],
])('what a %s gives', (thing, gives) => {
  expect(levelWith(`${thing}, at: [1, 0]`).items[0].gives).toEqual(gives);
});

test('a button works doors and trapdoors, for five turns unless it says', () => {
  const level = levelWith(
    'trapdoor, id: t, at: [1, 1]',
    'trapdoor, at: [2, 1]',
    'door, id: d, at: [1, 0], side: east',
    'button, at: [1, 0], side: north, opens: [t, d]',
    'button, at: [2, 0], side: north, opens: t, turns: 2',
  );
  expect(level.buttons).toMatchObject([
    { opens: [1, 0], turns: 5 },
    { opens: [1], turns: 2 },
  ]);
  expect([...level.doors, ...level.trapdoors]).toMatchObject([
    { buttons: [0], unwired: false },
    { buttons: [0, 1], unwired: false },
    { buttons: [], unwired: true },
  ]);
});

test('a teleporter leads to a cell, or to another that may come later in the file', () => {
  const level = levelWith('teleporter, at: [1, 0], to: far', 'teleporter, id: far, at: [7, 2], to: [0, 1]');
  expect([...level.teleporters].map((ends) => pointsOf(level, ends).join(' to '))).toEqual([
    '1,0 to 7,2',
    '7,2 to 0,1',
  ]);
});

test('wall text is kept as written, less the space around it', () => {
  const { plaques } = levelWith('plaque, at: [1, 0], side: north, text: " <b>Hush</b>, now "');
  expect(plaques).toMatchObject([{ side: 0, text: '<b>Hush</b>, now' }]);
});
