import { expect, test } from 'vitest';
import { moved } from './moving';
import { painted } from './placing';
import { Refusal, withThing } from './plan';
import { Reading } from './reading';
import { review } from './review';
import { Revisions } from './revisions';
import { areaBetween } from './shapes';
import { catalogue, edit, LETTERED, ROOM } from './testing/edits';
import { withFields } from './thing';
import { TURNS, turned } from './turning';

test('a letter moves with its thing, and is given up only where it no longer fits', () => {
  const naming = (index) => (plan) => withThing(plan, plan.things[index], withFields(plan.things[index], { id: 'x' }));
  expect(edit(LETTERED, (plan) => moved(plan, areaBetween([2, 0], [2, 0]), [0, 1]).plan)).toContain(
    '@..C.H.\n  ..C....',
  );
  expect(edit(LETTERED, naming(2))).toBe(LETTERED.replace('hulk }', 'hulk, id: x }'));
  expect(edit(LETTERED, naming(0))).toBe(
    `${LETTERED.replace('CC', '.C')}things:\n  - { kind: crate, id: x, at: [2, 0] }\n`,
  );
});

test('a closing bracket in its key’s column is respaced once', () => {
  const paint = (glyph) => (plan) => painted(plan, [[2, 1]], glyph);
  expect(edit(`${ROOM}things: [\n]\n`, paint('~'), paint('^'), paint('.'))).toBe(`${ROOM}things: [\n ]\n`);
});

test('a fault in the legend is marked wherever its letter is', () => {
  const { problems } = review(new Reading(LETTERED.replace('crate', 'arrow')));
  expect(problems.map(({ at }) => `${at}`)).toEqual(['2,0', '3,0']);
});

test('a named terrain is given a letter', () => {
  expect(edit(ROOM, (plan) => painted(plan, [[2, 1]], 'fen/mud'))).toBe(
    `${ROOM.replace('@.', '@m')}legend:\n  m: { terrain: fen/mud }\n`,
  );
});

test('a change that an alias would repeat is refused', () => {
  const aliased = `${ROOM}things:\n  - &a { kind: roach, at: [2, 1] }\n  - { <<: *a, at: [3, 1] }\n`;
  expect(() => edit(aliased, (plan) => withThing(plan, plan.things[0]))).toThrow(Refusal);
  expect(
    edit(aliased, (plan) => withThing(plan, plan.things[1], turned(plan.things[1], catalogue, TURNS.clockwise))),
  ).toContain('facing: west');
});

test('every problem is found, on its cell, and the rest of the level is made', () => {
  const things = [
    '{ kind: crate, at: [0, 0] }',
    '{ kind: lever, at: [2, 1], side: north, opens: x }',
    '{ kind: chasr, at: [3, 1] }',
    '{ kind: roach, at: [4, 1] }',
  ];
  const { problems, file, soundPart } = review(
    new Reading(`hearts: 0\n${ROOM.replace('.>', 'Z>')}things:\n${things.map((thing) => `  - ${thing}\n`).join('')}`),
  );
  expect(problems.map(({ line, at }) => [line, at])).toEqual([
    [1, undefined],
    [5, [4, 2]],
    [8, [0, 0]],
    [10, [3, 1]],
    [9, [2, 1]],
  ]);
  expect([file, soundPart.creatures.length]).toEqual([undefined, 1]);
});

test('a run of changes is one step back, and the oldest steps are let go', () => {
  const revisions = new Revisions('a', 4);
  for (const [next, run] of [['bb'], ['cc'], ['d', 1], ['e', 1]]) revisions.change(next, run);
  const back = [0, 1, 2].map(() => {
    revisions.undo();
    return revisions.text;
  });
  revisions.redo();
  expect([...back, revisions.text]).toEqual(['cc', 'bb', 'bb', 'cc']);
});
