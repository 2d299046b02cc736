import { symlinkSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../core/formats/limits';
import { sandbox } from './testing/sandbox';

const HALL = `name: Hall
map: |
  @.....>
  .......
things:
  - { kind: hulk, id: h, at: [4, 0] }
  - { kind: crate, at: [0, 1] }
  - { kind: plate, at: [1, 1] }
  - { kind: arrow, at: [6, 1], facing: north }
  - { kind: door, at: [0, 0], side: south }
`;
const testing = (...turns) =>
  `${HALL}tests:\n${turns.map((turn) => `  - { moves: ., expect: { turn: ${turn} } }\n`).join('')}`;

describe('run', () => {
  test('draws the map as the moves leave it', async () => {
    const { command } = sandbox({ 'a.yaml': HALL });
    expect(await command('run', '$/a.yaml', '--moves', 'us')).toEqual({
      status: 0,
      err: '',
      out: `Hall
@..HH.>
$*.HH.↑
H hulk h at [3, 0], facing west
  door at [0, 0], south side, open
@ carries sword 1
playing: turn 1, player [0, 0], hearts 3
last command: door, move
`,
    });
  });

  test('draws and lists parts, items and all that counts turns', async () => {
    const { command } = sandbox({
      'a.yaml': `name: Vault
weapons: [bombs, crossbow]
map: |
  G.u@t....Y
  ###.###~,^
  #k#.#P..?<
  #T#A#####R
legend:
  G: { kind: golem }
  t: { kind: trapdoor, id: t }
  u: { kind: trapdoor, open: true }
  Y: { kind: slayer }
  k: { kind: key }
  P: { kind: serpent, id: p, tail: e e }
  T: { kind: teleporter, to: [1, 2] }
  A: { kind: gazer, facing: north }
  R: { kind: roach, asleep: true }
things:
  - { kind: button, at: [3, 0], side: north, opens: [gate], turns: 4 }
  - { kind: door, id: gate, at: [1, 2], side: south }
  - { kind: door, at: [9, 2], side: south, locked: true }
`,
    });
    expect((await command('run', '$/a.yaml', '--moves', 'be')).out).toContain('¤ bomb at [6, 0], 2 turns left');
    expect((await command('run', '$/a.yaml', '--moves', 'cw')).out).toContain('facing east, 1 of 3 wounds');
    expect((await command('run', '$/a.yaml', '--moves', 'un')).out).toBe(`Vault
.GO@-...:Y
###.###~,^
#!#.#P•.?<
#&#A#####R
G golem at [1, 0], facing east
Y slayer at [9, 0], facing south, 1 wisp
P serpent p at [5, 2], facing west, 1 coil, 1 of 2 wounds
A gazer at [3, 3], facing north
R roach at [9, 3], facing south, asleep
  door gate at [1, 2], south side, open
  door at [9, 2], south side, locked
  button at [3, 0], north side, 4 turns left
& teleporter at [1, 3], to [1, 2]
! key at [1, 2]
@ carries crossbow 1, bombs 3, bolts 5
@ is held by a beam
playing: turn 1, player [3, 0], hearts 3
last command: beam, button, death, door, hurt, move
`);
  });

  test('prints one JSON object, and a loss is no error', async () => {
    const { command } = sandbox({ 'a.yaml': HALL });
    const { status, out } = await command('run', '$/a.yaml', '--json', '--moves', 'ee..');
    expect(status).toBe(0);
    expect(JSON.parse(out)).toEqual({
      status: 'lost',
      turn: 3,
      player: [2, 0],
      hearts: 0,
      pack: { sword: 1, crossbow: 0, bombs: 0, bolts: 0, potions: 0, keys: 0, gold: 0, relics: 0 },
      creatures: { h: { at: [3, 0], facing: 'west' } },
      wounds: { h: 0 },
      events: ['refused'],
      hash: expect.stringMatching(/^[0-9a-f]{16}$/),
    });
  });

  test("keeps a file's control characters from the terminal", async () => {
    const name = 'a\u001b.yaml';
    const text = testing(2).replace('Hall', '"\\e[2J"').replace('id: h', 'id: "\\x9b"');
    const { command } = sandbox({ [name]: text.replace('{ moves', '{ name: "\\a\\r", moves') });
    const drawn = await command('run', `$/${name}`, '--moves', '');
    const json = await command('run', `$/${name}`, '--moves', '', '--json');
    const tested = await command('test', '$/');
    const misused = await command('--\u001b');
    expect(Object.keys(JSON.parse(json.out).creatures)).toEqual(['\u009b']);
    expect(tested.out).toContain('FAIL $/a\\u001b.yaml: \\u0007\\u000d');
    expect((drawn.out + json.out + tested.out + misused.err).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });
});

describe('test', () => {
  test('counts the tests of folders at any depth, each file once', async () => {
    const files = { 'a.yaml': testing(1, 1), 'x/y/B.YML': testing(1), 'x/none.yaml': HALL };
    const { root, command } = sandbox({
      ...files,
      'notes.txt': '[',
      '.hidden/c.yaml': '[',
      'node_modules/d.yaml': '[',
    });
    symlinkSync(root, `${root}x/loop`);
    expect(await command('test', '$/', '$/a.yaml')).toEqual({ status: 0, out: '3 passed, 0 failed\n', err: '' });
  });

  test('says what differs, and exits with 1', async () => {
    const { command } = sandbox({ 'a.yaml': testing(1, 5) });
    const out = 'FAIL $/a.yaml: test 2\n  turn: expected 5, got 1\n1 passed, 1 failed\n';
    expect(await command('test', '$/a.yaml')).toEqual({ status: 1, out, err: '' });
  });

  test('goes on past a bad file, and exits with 2', async () => {
    const { command } = sandbox({ 'a.yaml': 'map: ..', 'b.yaml': testing(1) });
    const err = '$/a.yaml:1: the map has no start; mark one cell "@"\n';
    expect(await command('test', '$/')).toEqual({ status: 2, out: '1 passed, 0 failed\n', err });
  });
});

test.each([
  ['test $/a.yaml', '$/a.yaml: no tests found'],
  ['test $/gone', '$/gone: no such file or directory'],
  ['test', "missing required argument 'paths'"],
  ['run $/bad.yaml --moves n', '$/bad.yaml:3: unknown glyph "!"'],
  ['run $/huge.yaml --moves n', '$/huge.yaml:1: the file is larger than the limit of 16 MB'],
  ['run $/game --moves n', '$/game: this is a folder'],
  ['run $/a.yaml --moves nx', '--moves: command 2, "x", is unknown'],
  ['run $/a.yaml', "required option '--moves <text>'"],
  ['run $/a.yaml --moves n --jsno', 'Did you mean --json?'],
  ['tset $/a.yaml', 'unknown command "tset"; did you mean "test"?'],
  ['play $/bad.yaml --port 0', '$/bad.yaml:3: unknown glyph "!"'],
  [`bundle $/a.yaml --name ${'n'.repeat(101)}`, 'at most 100 characters'],
  ['play --port 65536', 'A port is a whole number'],
])('`lockstep %s` is bad input', async (line, message) => {
  const files = { 'a.yaml': HALL, 'bad.yaml': 'map: |\n  @.\n  .!', 'huge.yaml': '', 'game/index.html': '' };
  const { root, command } = sandbox(files);
  truncateSync(`${root}huge.yaml`, MAX_FILE_BYTES + 1);
  expect(await command(...line.split(' '))).toEqual({ status: 2, out: '', err: expect.stringContaining(message) });
});

test('--help and --version are no errors', async () => {
  const { command } = sandbox();
  expect(await command('--help')).toMatchObject({ status: 0, out: expect.stringContaining('test <paths...>') });
  expect(await command('--version')).toMatchObject({ status: 0, out: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
});
