import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begin } from '../sim/step';
import { parseLevel } from './level-file';
import { MAX_FILE_BYTES, MAX_MAP_SIDE, MAX_THINGS } from './limits';
import { damaged } from './testing/fuzz';
import { refusal } from './testing/refusal';

/** Lines 1 to 4. */
const ROOM = 'map: |\n  @...#\n  ...%#\n  O._.#\n';
/** The first is on line 6. */
const things = (...items) => `${ROOM}things:\n${items.map((item) => `  - { ${item} }\n`).join('')}`;
/** On line 7. */
const expecting = (keys) => `${things('kind: chaser, id: rat, at: [1, 1]')}tests: [{ moves: ., expect: { ${keys} } }]`;
const GATE = 'kind: door, id: gate, at: [0, 0], side: east';

const FAULTS = [
  ['', '1: the file is empty'],
  ['- a\n- b', '1: the file must be "key: value" pairs'],
  ['name: x\n', '1: a level needs "map"'],
  [`${ROOM}things:\n\t- x`, '6: not valid YAML: tab characters'],
  [`${ROOM}name: a\nname: b`, '6: not valid YAML: duplicated mapping key'],
  [`${ROOM}name: a\nName: b`, '6: the key "name" is given twice'],
  [`${ROOM}---\n${ROOM}`, '6: a second YAML document'],
  [`${ROOM}things:\n  - { kind: crate\n  - { kind: crate }`, '7: not valid YAML: deficient indentation; is a bracket'],
  ['m\0a\0p\0', '1: the file is not UTF-8'],
  [`${ROOM}gravity: 3\nformat: 2`, '6: format 2 needs a newer Lockstep'],
  [`${ROOM}format: 0`, '5: "format" must be'],
  [`${ROOM}haerts: 2`, '5: unknown key "haerts" in the level; did you mean "hearts"?'],
  [`${ROOM}constructor: 2`, '5: unknown key "constructor"'],
  [`${ROOM}hearts: 100`, '5: "hearts" must be a whole number from 1 to 99, not "100"'],
  [`${ROOM}hearts: 1.5`, '5: "hearts" must be a whole number'],
  [`${ROOM}facing: e`, '5: unknown direction "e"; did you mean "east"?'],
  [`${ROOM}theme: crpyt`, '5: unknown theme "crpyt"; did you mean "crypt"?'],
  [`${ROOM}solution: n q`, '5: command 2, "q", is unknown'],
  [`${ROOM}torches:\n  - { at: [2, 1], side: east }`, '6: the torch at [2, 1] has no bedrock to hang on to the east'],
  [`${ROOM}torches:\n  - { at: [4, 1], side: east }`, '6: the torch at [4, 1] is in a bedrock wall'],
  [`${ROOM}roof: 40`, '5: "roof" must be a whole number from 2 to 12, not "40"'],
  [`${ROOM}trim: some`, '5: "trim" must be true or false'],
  [
    `${ROOM}props:\n  - { kind: baner, at: [0, 0], side: west }`,
    '6: unknown crypt prop "baner"; did you mean "banner"?',
  ],
  [`${ROOM}props:\n  - { kind: gears, at: [0, 0], side: west }`, '6: unknown crypt prop "gears"'],
  [`${ROOM}props:\n  - { kind: urn, at: [0, 0] }`, '6: the urn needs "side"'],
  [`${ROOM}props:\n  - { kind: urn, at: [2, 1], side: east }`, '6: the urn at [2, 1] has no bedrock to hang on'],
  [
    `${ROOM}props:\n  - { kind: chandelier, at: [0, 0], side: west }`,
    '6: the chandelier at [0, 0] hangs from the roof',
  ],
  [
    `${ROOM}torches: [{ at: [0, 0], side: west }]\nprops:\n  - { kind: urn, at: [0, 0], side: west }`,
    '7: the urn at [0, 0] overlaps another',
  ],
  [
    `${things('kind: plaque, at: [0, 0], side: west, text: Hush')}props:\n  - { kind: banner, at: [0, 0], side: west }`,
    '8: the banner at [0, 0] would hide the plaque on that wall',
  ],

  ['map: |\n  @.\n  .!', '3: unknown glyph "!" at [1, 1]; expected one of "#", "."'],
  ['map: |\r\n\r\n  @.\r\n  .o', '4: unknown glyph "o" at [1, 2]; did you mean "O"?'],
  ['map: |\n  @\u00a0.', '2: unknown glyph "\u00a0" (U+00A0)'],
  ['map: |\n  @\t.', '2: a tab at [1, 0]'],
  ['name: x\nmap: |\n  ..', '2: the map has no start'],
  ['map: |\n  @.\n  ..\n  .@', '4: a second start "@" at [1, 2]; the first is at [0, 0]'],
  ['map:\n  ###\n  .@.\n  ...', '1: write the map as "map: |"'],
  ['map:\n  ###\n  #@#\n  ###', '1: write the map as "map: |"'],
  ['map: |\n###\n#@#\n###', '1: the map is empty; indent its rows'],
  ['map: >\n  .@.\n  ...', '1: write the map as "map: |"'],
  ['map: |\n    #@#\n  ###.>#\n  ######', '3: this row is indented less than the first'],
  ['map: |\n    #@#\n  ### .C#\nlegend: { C: { kind: chaser } }', '3: this row is indented less than the first'],
  ['map: |\n    .@.\n  .....', '3: not valid YAML: bad indentation'],
  ['legend:\n  O: { kind: crate }\nmap: .@', '2: "O" is a map glyph'],
  ['legend:\n  CC: { kind: crate }\nmap: .@', '2: a legend letter must be one character'],
  ['legend:\n  C: { kind: crate, at: [0, 0] }\nmap: .@', '2: a legend entry takes no "at"'],
  ['legend:\n  C: { kind: crat }\nmap: .@', '2: unknown kind "crat"'],
  [
    'legend: { H: { kind: hulk } }\nmap: |\n  @..\n  .H.\n  ..#',
    '4: the hulk at [1, 1] is in a bedrock wall at [2, 2]',
  ],

  [things('kind: chasr, at: [1, 1]'), '6: unknown kind "chasr"; did you mean "chaser"?'],
  [things('kind: dragon, at: [1, 1]'), '6: unknown kind "dragon"; expected one of "chaser"'],
  [things('knid: chaser, at: [1, 1]'), '6: unknown key "knid" in a thing; did you mean "kind"?'],
  [things('kind: chaser, at: [1, 1], facng: east'), '6: unknown key "facng" in a chaser; did you mean "facing"?'],
  [things('kind: chaser, at: [1, 1], size:2'), '6: unknown key "size:2" in a chaser; put a space after the colon'],
  [`${ROOM}things:\n  - kind: chaser\n    at: [1, 1]\n    size: 9`, '8: "size" must be a whole number from 1 to 8'],
  [things('kind: chaser'), '6: a chaser needs "at"'],
  [things('kind: chaser, at: [1]'), '6: "at" must be a cell'],
  [things('kind: chaser, at: [5, 0]'), '6: [5, 0] is outside the map'],
  [things('kind: chaser, at: [3, 1]'), '6: the chaser at [3, 1] is in a brick wall'],
  [things('kind: chaser, at: [0, 2]'), '6: the chaser at [0, 2] is in a pit'],
  [things('kind: hulk, at: [1, 1]'), '6: the hulk at [1, 1] is too tall for the low roof at [2, 2]'],
  [things('kind: hulk, at: [0, 2]'), '6: the hulk at [0, 2] is in the bedrock wall outside the map'],
  [things('kind: crate, at: [0, 2]'), '6: the crate at [0, 2] is in a pit'],
  [things('kind: crate, at: [0, 0]'), "6: the crate at [0, 0] overlaps the player's start"],
  [
    things('kind: hulk, at: [1, 0]', 'kind: crate, at: [2, 1]'),
    '7: the crate at [2, 1] overlaps the hulk at [1, 0] (line 6)',
  ],
  [things('kind: plate, at: [1, 0]', 'kind: plate, at: [1, 0]'), '7: the plate at [1, 0] overlaps the plate'],
  [things(GATE, 'kind: door, at: [1, 0], side: west'), '7: the door at [1, 0] overlaps the door at [0, 0] (line 6)'],
  [things(GATE, 'kind: chaser, id: gate, at: [1, 1]'), '7: the chaser at [1, 1] has the id "gate" of the door'],
  [things(`${GATE}, open: maybe`), '6: "open" must be true or false'],
  [things(GATE, 'kind: lever, at: [0, 0], side: east, opens: [gate]'), '7: the lever at [0, 0] overlaps the door'],
  [
    things(GATE, 'kind: lever, at: [0, 0], side: south, opens: [gate]'),
    '7: the lever at [0, 0] has no wall to hang on',
  ],
  [things(GATE, 'kind: lever, at: [0, 0], side: north, opens: []'), '7: this lever names no door'],
  [
    things(GATE, 'kind: lever, at: [0, 0], side: north, opens: [Gate]'),
    '7: this lever opens "Gate", but no door has that id; did you mean "gate"?',
  ],
  [
    things('kind: plate, id: p, at: [1, 0], opens: p'),
    '6: this plate opens "p", but no door has that id; that is the id of a plate',
  ],

  [expecting(''), '7: "expect" checks nothing'],
  [expecting('turn: '), '7: "turn" has no value'],
  [expecting('trun: 1'), '7: unknown key "trun" in "expect"; did you mean "turn"?'],
  [expecting('events: [bonks]'), '7: unknown event "bonks"; did you mean "bonk"?'],
  [expecting('creatures: { Rat: { at: [0, 0] } }'), '7: no creature has the id "Rat"; did you mean "rat"?'],
];

test.each(FAULTS.map(([text, message]) => [message, text]))('line %s', (message, text) => {
  expect(refusal(text)).toContain(`a.yaml:${message}`);
});

test('messages spell out control characters and cut long words short', () => {
  expect(refusal(`${ROOM}"\\e[2J\\x9b\\u202e": 1`)).toContain('unknown key "\\u001b[2j\\u009b\\u202e"');
  expect(refusal(`${ROOM}facing: ${'x'.repeat(1e6)}`).length).toBeLessThan(200);
});

const field = (width, height) =>
  `map: |\n  @${'.'.repeat(width - 1)}\n${`  ${'.'.repeat(width)}\n`.repeat(height - 1)}`;
const crates = (count) =>
  `things:\n${Array.from({ length: count }, (_, i) => `- {kind: crate, at: [${i % 1000}, ${1 + Math.floor(i / 1000)}]}\n`).join('')}`;

test('a level at every limit loads', () => {
  const text = field(MAX_MAP_SIDE, MAX_MAP_SIDE) + crates(MAX_THINGS);
  expect(refusal(text.padEnd(MAX_FILE_BYTES, '#'))).toBe('accepted');
});

test.each([
  ['2: the map is wider than the limit of 1024×1024', () => field(MAX_MAP_SIDE + 1, 1)],
  ['1026: the map is taller than the limit of 1024×1024', () => field(1, MAX_MAP_SIDE + 1)],
  ['1: the file is larger than the limit of 16 MB', () => ROOM.padEnd(MAX_FILE_BYTES + 1, '#')],
  ['5: the level has more than the limit of 50,000 things', () => ROOM + crates(MAX_THINGS + 1)],
  [
    '53: the level has more than the limit of 50,000 things',
    () => `legend: { c: { kind: crate } }\n${field(1000, 51).replaceAll('.', 'c')}`,
  ],
  [
    '1: levers, plates and buttons name more than the limit of 500,000 doors',
    () =>
      `legend: { p: { kind: plate, opens: [${Array(1000).fill('gate')}] } }\nthings: [{ ${GATE} }]\n${field(1000, 1).replaceAll('.', 'p')}`,
  ],
  ['5: not valid YAML: nesting exceeded', () => `${ROOM}things: ${'['.repeat(1e5)}`],
  ['5: with its YAML aliases expanded, the file is larger', () => `${ROOM}things: &a [*a]`],
  [
    '7: with its YAML aliases expanded, the file is larger',
    () => Array.from({ length: 12 }, (_, i) => `k${i}: &k${i} [${Array(9).fill(i ? `*k${i - 1}` : 'x')}]\n`).join(''),
  ],
])('past a limit, line %s', (message, write) => {
  expect(refusal(write())).toContain(`a.yaml:${message}`);
});

test('a damaged file is either refused with a line or can be played', () => {
  const whole = `${things(GATE, 'kind: lever, at: [0, 0], side: north, opens: [gate]', 'kind: hulk, id: h, at: [1, 0]')}\
legend: { c: { kind: crate } }
tests:
  - moves: un e
    expect: { turn: 1, creatures: { h: { at: [1, 0] } } }
`;
  const property = fc.property(damaged([whole]), (text) => {
    const message = refusal(text);
    if (message === 'accepted') expect(begin(parseLevel(text).level).status).toBe('playing');
    else expect(message).toMatch(/^a\.yaml:\d+: \S/);
  });
  fc.assert(property, { seed: 1, numRuns: process.env.LOCKSTEP_LONG ? 100_000 : 2000 });
});
