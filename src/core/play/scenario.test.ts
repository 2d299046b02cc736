import { describe, expect, test } from 'vitest';
import { parseCommands } from '../formats/commands';
import { parseLevel } from '../formats/level-file';
import { mismatches, playMoves } from './scenario';

const FILES = import.meta.glob('/e2e/scenarios/**/*.yaml', { query: '?raw', import: 'default', eager: true });

test('there are scenarios to run', () => {
  expect(Object.keys(FILES)).not.toEqual([]);
});

describe.each(Object.keys(FILES))('%s', (path) => {
  const { level, tests } = parseLevel(FILES[path]);
  test.each(tests)('$name', (scenario) => {
    expect(mismatches(scenario.expect, playMoves(level, scenario.moves).outcome)).toEqual([]);
  });
});

describe('comparing', () => {
  const { level } = parseLevel('map: .@...\nthings: [{ kind: chaser, id: a, at: [4, 0] }]');
  const outcome = (moves) => playMoves(level, parseCommands(moves)).outcome;

  test('looks only at the keys that are named', () => {
    expect(mismatches({ turn: 1, creatures: { a: { facing: 'west' } }, events: ['move'] }, outcome('.'))).toEqual([]);
  });

  test('reports every key that differs', () => {
    const wrong = {
      status: 'won',
      turn: 0,
      player: [0, 0],
      hearts: 1,
      creatures: { a: { at: [4, 0], facing: 'east' } },
    };
    expect(mismatches(wrong, outcome('.'))).toEqual([
      'status: expected won, got playing',
      'turn: expected 0, got 1',
      'player: expected [0, 0], got [1, 0]',
      'hearts: expected 1, got 3',
      'creatures.a.at: expected [4, 0], got [3, 0]',
      'creatures.a.facing: expected east, got west',
    ]);
  });

  test('reports the pack, wounds, and a creature that is or is not gone', () => {
    const wrong = { pack: { sword: 1, gold: 5 }, wounds: { a: 1 }, creatures: { a: 'gone' } } as const;
    expect(mismatches(wrong, outcome('.'))).toEqual([
      'pack.gold: expected 5, got 0',
      'wounds.a: expected 1, got 0',
      'creatures.a: expected gone, got one at [3, 0]',
    ]);
    const killed = { ...outcome('.'), creatures: {}, wounds: {} };
    expect(mismatches({ creatures: { a: { facing: 'west' } }, wounds: { a: 0 } }, killed)).toEqual([
      'wounds.a: expected 0, got nothing',
      'creatures.a.facing: expected west, got nothing',
    ]);
  });

  test('counts only the events of the last command', () => {
    expect(mismatches({ events: ['refused'] }, outcome('. n'))).toEqual([]);
    expect(mismatches({ events: ['refused'] }, outcome('n .'))).toEqual(['events: expected refused, got move, wait']);
  });
});
