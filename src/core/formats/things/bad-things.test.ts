import { expect, test } from 'vitest';
import { MAX_BODIES, MAX_PLAQUE, MAX_TUNING } from '../limits';
import { refusal } from '../testing/refusal';

/** Lines 1 to 4. */
const ROOM = `map: |\n  @....?\n  .,^>~O\n  ${'.'.repeat(30)}\n`;
/** The first is on line 6. */
const things = (...items) => `${ROOM}things:\n${items.map((item) => `  - { kind: ${item} }\n`).join('')}`;
/** On line 7. */
const expecting = (keys) => `${things('roach, id: rat, at: [1, 0]')}tests: [{ expect: { ${keys} } }]`;
const GATE = 'door, id: gate, at: [0, 0], side: east';
const PORTAL = 'teleporter, id: here, at: [1, 0], to: [2, 0]';
const TRAP = 'trapdoor, at: [1, 0]';

test.each(
  [
    [`${ROOM}goal: claer`, '5: unknown goal "claer"; did you mean "clear"?'],
    [`${ROOM}goal: plates`, '5: the goal is "plates", but the level has none'],
    [`${ROOM}range: 0`, '5: "range" must be a whole number from 1 to 1024'],
    [`${ROOM}weapons: [axe]`, '5: unknown weapon "axe"; expected one of "sword"'],
    [`${ROOM}weapons:`, '5: "weapons" has no value'],
    [`${ROOM}carries: [key]`, '5: "carries" must be "key: value" pairs'],
    [`${ROOM}carries: { potion: 1 }`, '5: unknown key "potion" in "carries"; did you mean "potions"?'],
    [`${ROOM}carries: { sword: 2 }`, '5: "sword" must be a whole number from 0 to 1'],
    [`${ROOM}carries: { gold: 1000000 }`, '5: "gold" must be a whole number from 0 to 999999'],
    [`${ROOM}legend: { "^": { kind: crate } }`, '5: "^" is a map glyph'],

    [things('roach, at: [1, 0], moves: smrt'), '6: unknown way of moving "smrt"; did you mean "smart"?'],
    [things('chaser, at: [1, 0], moves: smart'), '6: unknown key "moves" in a chaser'],
    [things('chaser, at: [1, 0], facing: northeast'), '6: unknown direction "northeast"'],
    [things('roach, at: [1, 0], size: 2'), '6: unknown key "size" in a roach'],
    [things('roach, at: [1, 0], health: 0'), '6: "health" must be a whole number from 1 to 99'],
    [things('roach, at: [1, 0], asleep: deeply'), '6: "asleep" must be true or false'],
    [things('clinger, at: [1, 0], health: 2'), '6: unknown key "health" in a clinger'],
    [things('coil, at: [1, 0]'), '6: unknown kind "coil"'],
    [things('roach, at: [4, 1]'), '6: the roach at [4, 1] is in water'],
    [things('seep, at: [1, 0]'), '6: the seep at [1, 0] is in open floor; it lives in a wall'],
    [things('skipper, at: [5, 1]'), '6: the skipper at [5, 1] is in a pit; it lives in water'],
    [things('kraken, at: [4, 1]'), '6: the kraken at [4, 1] is in a pit at [5, 1]; it lives in water (its body is 2×2'],
    [things('hive, at: [1, 0], every: 0'), '6: "every" must be a whole number from 1 to 1000'],
    [things('ivy, at: [1, 0], cells: 1001'), '6: "cells" must be a whole number from 1 to 1000'],

    [things('serpent, at: [1, 0], health: 5'), '6: unknown key "health" in a serpent'],
    [things('serpent, at: [1, 0]'), '6: the serpent at [1, 0] has its tail in the bedrock wall outside the map'],
    [things('serpent, at: [29, 2], tail: e e'), '6: the serpent at [29, 2] has its tail in the bedrock wall outside'],
    [things('serpent, at: [4, 0], tail: s'), '6: the serpent at [4, 0] has its tail in water at [4, 1]'],
    [things('serpent, at: [1, 0], tail: e s w n'), '6: the serpent at [1, 0] crosses itself at [1, 0]'],
    [things('serpent, at: [1, 0], tail: w'), "6: the serpent at [1, 0] overlaps the player's start"],
    [things('serpent, at: [1, 0], tail: 3'), '6: "tail" must be the steps from the head to the tip'],
    [
      things(`serpent, at: [1, 0], tail: ${'e'.repeat(MAX_TUNING + 1)}`),
      '6: the tail is longer than the limit of 1000',
    ],

    [things('citizen, at: [1, 0]'), '6: a citizen needs "stations"'],
    [things('citizen, at: [1, 0], stations: []'), '6: "stations" must list 1 to 64 cells'],
    [things(`citizen, at: [1, 0], stations: [${Array(65).fill('[2, 0]')}]`), '6: "stations" must list 1 to 64 cells'],
    [things('citizen, at: [1, 0], stations: [2, 0]'), '6: item 1 of "stations" must be a cell'],
    [things('citizen, at: [1, 0], stations: [[4, 1]]'), '6: the station at [4, 1] is in water'],
    [things('citizen, at: [1, 0], stations: [[22, 2]]'), '6: this station is more than 20 cells from [1, 0]'],
    [
      things('citizen, at: [1, 0], stations: [[0, 2], [15, 2], [29, 2]]'),
      '6: this station is more than 20 cells from [29, 2]',
    ],

    [things('key, at: [0, 0]'), `6: the key at [0, 0] is under the player's start; give it by "carries"`],
    [things('gold, at: [5, 0]'), '6: the gold at [5, 0] is in a secret wall; it needs floor'],
    [things('gold, at: [1, 0], count: 0'), '6: "count" must be a whole number from 1 to 999999'],
    [things('sword, at: [1, 0], count: 2'), '6: unknown key "count" in a sword'],
    [things('gold, at: [1, 0]', 'key, at: [1, 0]'), '7: the key at [1, 0] overlaps the gold at [1, 0] (line 6)'],

    [things(`${GATE}, open: true, locked: true`), '6: a door cannot be both open and locked'],
    [things(`${GATE}, locked: true`, 'plate, at: [1, 0], opens: gate'), '7: this plate opens "gate", but only a key'],
    [things(GATE, 'button, at: [0, 0], side: north, opens: []'), '7: this button names no door'],
    [things(GATE, 'button, at: [0, 0], side: north, opens: gate, turns: 0'), '7: "turns" must be a whole number'],
    [things(GATE, 'lever, at: [4, 0], side: east, opens: gate'), '7: the lever at [4, 0] covers a secret wall'],
    [things('door, at: [5, 0], side: west'), '6: the door at [5, 0] covers a secret wall: the east side of [4, 0]'],
    [things('plaque, at: [4, 0], side: east, text: Push'), '6: the plaque at [4, 0] covers a secret wall'],
    [things('plaque, at: [1, 0], side: north'), '6: a plaque needs "text"'],
    [things('plaque, at: [1, 0], side: east, text: Hush'), '6: the plaque at [1, 0] has no wall to hang on'],
    [
      things(`plaque, at: [1, 0], side: north, text: ${'x'.repeat(MAX_PLAQUE + 1)}`),
      '6: this text is longer than the limit of 400',
    ],

    [things('trapdoor, at: [1, 1]'), '6: the trapdoor at [1, 1] is in rough ground; it needs "."'],
    [things(TRAP, 'plate, at: [1, 0]'), '7: the plate at [1, 0] overlaps the trapdoor'],
    [things('key, at: [1, 0]', TRAP), '7: the trapdoor at [1, 0] overlaps the key'],
    [things(`${TRAP}, open: true`, 'roach, at: [1, 0]'), '7: the roach at [1, 0] overlaps the trapdoor'],
    [things('trapdoor, at: [0, 0], open: true'), "6: the trapdoor at [0, 0] overlaps the player's start"],
    [things(PORTAL, TRAP), '7: the trapdoor at [1, 0] overlaps the teleporter'],
    [things(PORTAL, 'gold, at: [1, 0]'), '7: the gold at [1, 0] overlaps the teleporter'],
    [things('teleporter, at: [1, 0]'), '6: a teleporter needs "to"'],
    [things('teleporter, at: [1, 0], to: [1, 0]'), '6: this teleporter leads to itself'],
    [things('teleporter, at: [1, 0], to: [5, 1]'), '6: the far end at [5, 1] is in a pit'],
    [things('teleporter, at: [1, 0], to: [2, 1]'), '6: this teleporter leads onto spikes'],
    [things(PORTAL, 'trapdoor, at: [2, 0]'), '6: this teleporter leads onto a trapdoor'],
    [things('teleporter, at: [2, 1], to: [1, 0]'), '6: the teleporter at [2, 1] is on spikes'],
    [things('teleporter, at: [3, 1], to: [1, 0]'), '6: the teleporter at [3, 1] is on an exit'],
    [things(PORTAL, 'teleporter, at: [3, 0], to: her'), '7: no teleporter has the id "her"; did you mean "here"?'],

    [expecting('pack: { key: 1 }'), '7: unknown key "key" in "pack"; did you mean "keys"?'],
    [expecting('wounds: { bat: 1 }'), '7: no creature has the id "bat"'],
    [expecting('creatures: { rat: dead }'), '7: unknown word "dead"; expected one of "gone"'],
  ].map(([text, message]) => [message, text]),
)('line %s', (message, text) => {
  expect(refusal(text)).toContain(`a.yaml:${message}`);
});

test.each([
  ['a crate on a trapdoor', TRAP, 'crate, at: [1, 0]'],
  ['a creature and a plate on a teleporter', PORTAL, 'roach, at: [1, 0]', 'plate, at: [1, 0]'],
  ['a key under a crate', 'key, at: [1, 0]', 'crate, at: [1, 0]'],
  ['wall text at the limit', `plaque, at: [4, 0], side: north, text: ${'x'.repeat(MAX_PLAQUE)}`],
  ['a station at the limit', 'citizen, at: [1, 0], stations: [[21, 2]]'],
])('%s is allowed', (_, ...items) => {
  expect(refusal(things(...items))).toBe('accepted');
});

test('unborn parts count toward the limit on bodies', () => {
  const each = 1000;
  const roots = (count) => `legend: { v: { kind: ivy, cells: ${each - 1} } }\nmap: |\n  @${'v'.repeat(count)}`;
  expect(refusal(roots(MAX_BODIES / each))).toBe('accepted');
  expect(refusal(roots(MAX_BODIES / each + 1))).toBe(
    'a.yaml:3: the ivy at [201, 0] takes the level past the limit of 200,000 creatures and parts',
  );
});
