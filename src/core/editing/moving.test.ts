import { expect, test } from 'vitest';
import { parseLevel } from '../formats/level-file';
import { withId } from './ids';
import { cleared, cut, pasted, resized } from './moving';
import { Reading } from './reading';
import { areaBetween, wholeOf } from './shapes';
import { edit, ROOM, WIRED } from './testing/edits';

test('a copy is wired to itself, and a cut door finds its lever again', () => {
  const area = areaBetween([2, 0], [3, 1]);
  expect(edit(WIRED, (plan) => pasted(plan, { plan, area }, [4, 0]))).toContain('at: [4, 1], side: north, opens: d2');
  const clip = { plan: new Reading(WIRED).plan, area: areaBetween([3, 1], [3, 1]) };
  const back = edit(
    WIRED,
    (plan) => cut(plan, clip.area),
    (plan) => pasted(plan, clip, [3, 2]),
  );
  expect(parseLevel(back).level.doors[0].unwired).toBe(false);
  expect(edit(WIRED, (plan) => cleared(plan, clip.area))).not.toContain('opens');
});

test('each copy takes the first id that is free', () => {
  const golds = ['a', 'a3', 'a2'].map((id, x) => `  - { kind: gold, id: ${id}, at: [${x + 2}, 1] }\n`).join('');
  const text = edit(`${ROOM}things:\n${golds}`, (plan) =>
    pasted(plan, { plan, area: areaBetween([2, 1], [4, 1]) }, [1, 2]),
  );
  expect(text.match(/a\d*(?=, at)/g)).toEqual(['a', 'a3', 'a2', 'a4', 'a5', 'a6']);
});

test('wires and tests follow a new id, and tests follow a resize', () => {
  const tested = `${WIRED}  - { kind: roach, id: r, at: [1, 2] }\ntests:\n  - expect: { player: [1, 1], creatures: { r: { at: [1, 2] } } }\n`;
  const renamed = edit(
    tested,
    (plan) => withId(plan, plan.things[0], 'gate'),
    (plan) => withId(plan, plan.things[2], 'bug'),
  );
  expect(renamed).toContain('opens: gate');
  const grown = edit(renamed, (plan) => resized(plan, { ...wholeOf(plan), left: -2, width: 9 }));
  expect(grown).toContain('{ player: [3, 1], creatures: { bug: { at: [3, 2] } } }');
});

test('cells that are cleared leave what is round them, and the start', () => {
  const after = (text, from, to) => edit(text, (plan) => cleared(plan, areaBetween(from, to)));
  const pillared = 'map: |\n  @..\n  .#.\n  ...\n';
  expect(after(pillared, [1, 1], [1, 1])).toBe(pillared.replace('#', '.'));
  expect(after(ROOM, [3, 0], [3, 1])).toBe(ROOM);
  expect(after(ROOM, [1, 1], [5, 2])).toBe(ROOM.replace(/[.>]/g, '#'));
});
