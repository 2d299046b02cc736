import { expect, test } from 'vitest';
import { parseCommands } from '../formats/commands';
import { readLevel } from '../formats/level-file';
import { facedThing } from './faced';
import { playMoves } from './scenario';

const EAST = 1;
const facedAfter = (level, moves = '') =>
  facedThing(playMoves(readLevel(level).level, parseCommands(moves)).state, EAST);
const ahead = (thing, more = {}) => ({ map: '@...\n....', things: [{ at: [1, 0], ...thing }], ...more });
const onEdge = (thing, more) => ahead({ at: [0, 0], side: 'east', ...thing }, more);

test('a secret wall is told of exactly as bedrock is', () => {
  expect(facedAfter({ map: '@?.' })).toEqual(facedAfter({ map: '@#.' }));
});

test('a lock knows whether there is a key, and is a gate once opened', () => {
  const lock = { kind: 'door', locked: true };
  expect(facedAfter(onEdge(lock))).toEqual({ kind: 'lock', hasKey: false });
  const withKey = onEdge(lock, { carries: { keys: 1 } });
  expect(facedAfter(withKey)).toEqual({ kind: 'lock', hasKey: true });
  expect(facedAfter(withKey, 'ue')).toEqual({ kind: 'door', isOpen: true });
});

test('a button counts down its turns', () => {
  const things = [
    { kind: 'button', at: [0, 0], side: 'east', opens: ['t'], turns: 4 },
    { kind: 'trapdoor', id: 't', at: [1, 1] },
  ];
  const level = { map: '@#\n..', things };
  expect(facedAfter(level)).toEqual({ kind: 'button', turns: 4, left: 0 });
  expect(facedAfter(level, 'ue .')).toEqual({ kind: 'button', turns: 4, left: 3 });
  expect(facedAfter(level, 'ue s')).toEqual({ kind: 'trapdoor', isOpen: true, worksBy: 'button' });
});

test('a part is named as its whole, with the health that is left', () => {
  const serpent = { kind: 'serpent', at: [3, 0], tail: 'w w' };
  expect(facedAfter(ahead(serpent))).toEqual({
    kind: 'creature',
    name: 'serpent',
    health: [2, 2],
    traits: ['armoured'],
  });
  expect(facedAfter(ahead({ kind: 'golem' }), 'ae')).toMatchObject({ health: [2, 3] });
  expect(facedAfter(ahead({ kind: 'clinger' }))).toEqual({ kind: 'creature', name: 'clinger', traits: ['harmless'] });
  expect(facedAfter(ahead({ kind: 'eye', facing: 'east' }))).toMatchObject({ traits: ['asleep'] });
});

test('an item, a bomb and a seal are there only while they last', () => {
  const floor = { kind: 'terrain', name: 'floor' };
  expect(facedAfter(ahead({ kind: 'gold' }))).toEqual({ kind: 'item', name: 'gold', gives: { gold: 10 }, price: 0 });
  expect(facedAfter(ahead({ kind: 'gold' }), 'e w')).toEqual(floor);
  const cell = { map: '@.#', weapons: ['bombs'] };
  expect(facedAfter(cell, 'be')).toEqual({ kind: 'bomb', turns: 2 });
  expect(facedAfter(cell, 'be . .')).toEqual(floor);
  const sealed = { map: '@>\n..', goal: 'clear', things: [{ kind: 'brain', at: [0, 1] }] };
  expect(facedAfter(sealed)).toEqual({ kind: 'seal', goal: 'clear' });
  expect(facedAfter(sealed, 'as')).toEqual({ kind: 'terrain', name: 'exit' });
});
