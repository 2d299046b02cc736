import { expect, test } from 'vitest';
import { readLevel } from '../formats/level-file';
import { isBetter } from '../formats/saves/result';
import { generateFloor } from '../generator/floor';
import { STOCK_TEMPLATES } from '../generator/stock-templates';
import { packOf } from '../sim/report';
import { begin } from '../sim/step';
import { boastOf, descended, newRun, requestOf, resultOf } from './run';
import { playMoves } from './scenario';

function floorOf(run, above) {
  return readLevel(generateFloor(requestOf(run, above), STOCK_TEMPLATES).file);
}

test.each([
  ['descent', 16],
  ['daily', 4],
])('a %s of %i floors is won by their solutions, each begun with what the last one left', (mode, floors) => {
  const themes = new Set();
  let [run, state, turns, result] = [newRun(mode, 'all the way'), undefined, 0, undefined];
  while (run) {
    const { level, solution } = floorOf(run, state);
    if (state) expect([begin(level).hearts, packOf(begin(level))]).toEqual([state.hearts, packOf(state)]);
    themes.add(level.setting.theme);
    ({ state } = playMoves(level, solution));
    expect(state.status).toBe('won');
    // Wounds are carried too.
    state.hearts = 2;
    turns += solution.length;
    result = resultOf(run, state);
    run = descended(run, state);
  }
  expect(result).toMatchObject({ floors, turns });
  expect(themes.size).toBe(4);
});

test('stairs give back one undo, up to the number at the start', () => {
  const state = begin(readLevel({ map: '@>' }).level);
  const run = newRun('descent', 'a');
  expect([0, 4, 5].map((undos) => descended({ ...run, undos }, state).undos)).toEqual([1, 5, 5]);
});

test('a result is better if deeper, then richer, then quicker', () => {
  const base = { seed: 'a', floors: 2, turns: 100, gold: 10, relics: 0 };
  const others = [
    {},
    { floors: 3, gold: 0 },
    { relics: 1, gold: 0 },
    { gold: 11, turns: 900 },
    { turns: 99 },
    { floors: 1, gold: 99 },
  ];
  expect(others.map((other) => isBetter({ ...base, ...other }, base))).toEqual([false, true, true, true, true, false]);
  expect(boastOf('daily', base)).toBe('Lockstep, The Daily: a\n■■□□ floors 2/4, turns 100, gold 10, relics 0');
});
