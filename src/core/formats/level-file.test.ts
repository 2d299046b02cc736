import { describe, expect, test } from 'vitest';
import { terrainOf } from '../content/terrain';
import { CRATE } from '../sim/tile';
import { printCommands } from './commands';
import { parseLevel, readLevel } from './level-file';

const SAMPLE = `name: Sample
hearts: 1
facing: east
map: |
  #######
  #@.+_>#
  #...%=O
  #..
things:
  - { kind: hulk, id: Big, at: [1, 2], facing: north }
  - { kind: door, id: gate, at: [2, 1], side: east, open: true }
  - { kind: lever, at: [1, 1], side: north, opens: [gate] }
  - { kind: plate, at: [3, 2], opens: [gate] }
  - { kind: crate, at: [3, 2] }
  - { kind: arrow, at: [2, 1], facing: east }
solution: e e e e
tests:
  - name: waits
    moves: .
    expect: { status: lost, creatures: { Big: { facing: north } }, events: [strike] }
`;

const ROOM = 'map: |\n  @....\n  .....\n  .....\n';

describe('a level file', () => {
  test('gives its terrain, with short rows ending in bedrock', () => {
    const { grid, tiles, start } = parseLevel(SAMPLE).level;
    const row = (y) => [1, 2, 3, 4, 5, 6].map((x) => terrainOf(tiles[grid.cell(x, y)]).name).join();
    expect([grid.width, grid.height, grid.point(start)]).toEqual([7, 4, [1, 1]]);
    expect(row(1)).toBe('floor,floor,cross,low roof,exit,bedrock');
    expect(row(2)).toBe('floor,floor,floor,brick,timber,pit');
    expect(row(3)).toBe('floor,floor,bedrock,bedrock,bedrock,bedrock');
  });

  test('gives its things, wired together', () => {
    const { level, solution, tests } = parseLevel(SAMPLE);
    const cell = (x, y) => level.grid.cell(x, y);
    expect(level.creatures).toMatchObject([{ id: 'Big', at: cell(1, 2), facing: 0, size: 2, force: 1, height: 2 }]);
    expect(level.doors).toMatchObject([
      { id: 'gate', at: cell(2, 1), side: 1, open: true, plates: [0], unwired: false },
    ]);
    expect(level.levers).toEqual([{ at: cell(1, 1), side: 0, opens: [0] }]);
    expect(level.plates).toEqual([{ at: cell(3, 2), opens: [0] }]);
    expect(level.arrows).toEqual([{ at: cell(2, 1), facing: 1 }]);
    expect(level.tiles[cell(3, 2)] & CRATE).toBe(CRATE);
    expect(printCommands(solution)).toBe('e e e e');
    expect(tests).toEqual([
      {
        name: 'waits',
        moves: [{ verb: 'wait' }],
        expect: { status: 'lost', creatures: { Big: { facing: 'north' } }, events: ['strike'] },
      },
    ]);
  });

  test('needs only a map', () => {
    const { level, tests, solution } = parseLevel('map: .@\nthings:\ntests:\n');
    expect(level.setting).toEqual({
      name: 'Untitled',
      terrains: [],
      facing: 0,
      theme: 'crypt',
      mapped: false,
      trim: true,
      skylights: true,
    });
    expect([level.hearts, tests, solution]).toEqual([3, [], undefined]);
  });

  test('is mapped when it has one heart, unless it says otherwise', () => {
    const isMapped = (keys) => parseLevel(ROOM + keys).level.setting.mapped;
    expect(['hearts: 1', 'hearts: 1\nmapped: no', 'mapped: true'].map(isMapped)).toEqual([true, false, true]);
  });

  test('keeps its intro and torches', () => {
    const { setting, grid } = parseLevel(`${ROOM}intro: Hush.\ntorches: [{ at: [4, 1], side: east }]`).level;
    expect(setting).toMatchObject({ intro: 'Hush.', torches: [{ at: grid.cell(4, 1), side: 1 }] });
  });

  test('keeps its own roof, trim, skylights and props', () => {
    const props = '[{ kind: Gears, at: [4, 1], side: east }, { kind: ladle, at: [4, 1] }]';
    const { setting, grid } = parseLevel(
      `${ROOM}theme: forge\nroof: 5\ntrim: no\nskylights: no\nprops: ${props}`,
    ).level;
    const at = grid.cell(4, 1);
    expect(setting).toMatchObject({ roof: 5, trim: false, skylights: false });
    expect(setting.props).toEqual([
      { model: 'forge-gears', at, side: 1 },
      { model: 'forge-ladle', at },
    ]);
  });

  test('overrides a build, whose height follows the new size', () => {
    const things =
      'things: [{ kind: chaser, at: [1, 0], size: 3, force: 2 }, { kind: hulk, at: [4, 0], size: 1, height: 4 }]';
    expect(parseLevel(ROOM + things).level.creatures).toMatchObject([
      { size: 3, force: 2, height: 3, facing: 2 },
      { size: 1, force: 1, height: 4 },
    ]);
  });

  test('places things by case-sensitive legend letters, several to a letter', () => {
    const legend = 'legend: { C: { kind: chaser }, c: [{ kind: crate }, { kind: plate }] }\nmap: C@cC';
    const things = `map: .@..
things: [{ kind: chaser, at: [0, 0] }, { kind: crate, at: [2, 0] }, { kind: plate, at: [2, 0] }, { kind: chaser, at: [3, 0] }]`;
    expect(parseLevel(legend)).toEqual(parseLevel(things));
  });

  test('keeps the spelling of ids and names that look like other values', () => {
    const ids = ['007', '1e3', 'no', '0x10', '__proto__'];
    const things = ids.map((id, x) => `  - { kind: chaser, id: ${id}, at: [${x}, 1] }\n`).join('');
    const { level } = parseLevel(`name: 1.10\n${ROOM}things:\n${things}`);
    expect([level.setting.name, ...level.creatures.map(({ id }) => id)]).toEqual(['1.10', ...ids]);
  });

  test('flips a door once when a lever names it twice', () => {
    expect(parseLevel(SAMPLE.replace('[gate]', '[gate, gate]')).level.levers[0].opens).toEqual([0]);
  });

  test('may use aliases and merges', () => {
    const { level } = parseLevel(`${ROOM}things: [&a { kind: chaser, at: [1, 1], force: 2 }, { <<: *a, at: [2, 2] }]`);
    expect(level.creatures.map(({ force }) => force)).toEqual([2, 2]);
  });

  test('compiles the same from plain data', () => {
    const data = { hearts: 2, map: '@.\n..', things: [{ kind: 'door', at: [0, 0], side: 'east', open: true }] };
    expect(readLevel(data)).toEqual(parseLevel(JSON.stringify(data)));
    expect(readLevel(data).level.doors).toMatchObject([{ open: true, unwired: true }]);
  });
});

test.each([
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['no final line end', (text) => text.trimEnd()],
  ['trailing spaces and tabs', (text) => text.replaceAll('\n', ' \t \n')],
  ['blank lines between keys', (text) => text.replace(/^(?=\w| {2}-)/gm, '\n\n')],
  ['comments', (text) => text.replace(/^(?=\w)/gm, '# a note\n####\n# ...\n')],
  ['document markers', (text) => `---\n${text}...\n`],
  ['capital keys', (text) => text.replace(/(?<!Big)(?<=\s|^)[a-z]+:/g, (key) => key.toUpperCase())],
  ['capital words', (text) => text.replace(/hulk|east|north|true|lost|strike|e e e e/g, (word) => word.toUpperCase())],
  ['tabs after colons', (text) => text.replaceAll(': ', ':\t')],
  ['tabs after commas', (text) => text.replaceAll(', ', ',\t\t')],
  ['a closing bracket under its key', (text) => text.replace('[strike] }', '[strike]\n    }')],
  ['quoted numbers', (text) => text.replace(/\d/g, '"$&"')],
  ['a list of one without brackets', (text) => text.replace(/\[(\w+)\]/g, '$1')],
])('a file saved with %s reads the same', (_, resave) => {
  expect(resave(SAMPLE)).not.toBe(SAMPLE);
  expect(parseLevel(resave(SAMPLE))).toEqual(parseLevel(SAMPLE));
});
