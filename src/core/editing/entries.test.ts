import { describe, expect, test } from 'vitest';
import { parseCommands, printCommands } from '../formats/commands';
import { parseLevel } from '../formats/level-file';
import { lineOfTest, nameIn, withExpectation, withName, withoutTest, withSolution, withTest } from './entries';
import { rulesOf } from './rules-of';

const MAP = 'map: |\n  #####\n  #@.>#\n  #####';
const STYLES = {
  bare: `${MAP}`,
  commented: `# one\nName: Old # two\n${MAP}\n\n# three\nSolution: w # four\ntests:\n  # five\n  - name: a\n    expect:\n      turn: 0\n  # six\n  - { expect: { turn: 0 } }\n# seven\n`,
  flush: `---\ntests:\n- expect: { turn: 0 }\n-\n  expect: { turn: 0 }\nsolution: >-\n  w\n  w\n${MAP}\n...\n# one\n`,
  empty: `name:\nsolution:\ntests: # one\n${MAP}\n`,
  brackets: `tests: [\n  { expect: { turn: 0 } }, # one\n]\n${MAP}\n`,
  none: `${MAP}\ntests: []\n`,
  indented: `  hearts: 1\n  map: "@.>" # one\n`,
  json: '{"name": "Old", "map": "@.>", "solution": "w"}',
};
const commentsOf = (text) => text.match(/# [a-z]+$/gm) ?? [];
const NEW = { name: 'won, at last', moves: 'e e', expect: { status: 'won', player: [3, 1] } };

describe.each(Object.entries(STYLES))('in a file that is %s', (_, text) => {
  const changed = (after) => {
    expect(rulesOf(after)).toBe(rulesOf(text));
    expect(commentsOf(after)).toEqual(commentsOf(text));
    return parseLevel(after);
  };

  test.each(['Plain', 'a: b, #c "d" [e]', 'null', '007'])('the name becomes %s', (name) => {
    expect(changed(withName(text, name)).level.setting.name).toBe(name);
    expect(nameIn(withName(text, name))).toBe(name);
  });

  test.each(['e e', 'n', '.'])('the solution becomes "%s", and is removed', (moves) => {
    const stored = withSolution(text, parseCommands(moves));
    expect(printCommands(changed(stored).solution)).toBe(moves);
    expect(parseLevel(withSolution(stored)).solution).toBeUndefined();
  });

  test('a test is added, changed and removed', () => {
    const before = parseLevel(text).tests;
    const added = withTest(text, NEW);
    expect(changed(added).tests).toEqual([...before, { ...NEW, moves: parseCommands('e e') }]);
    expect(added.split('\n')[lineOfTest(added, before.length) - 1]).toContain(NEW.name);
    for (let index = 0; index <= before.length; index++) {
      expect(changed(withExpectation(added, index, { turn: 7 })).tests[index].expect).toEqual({ turn: 7 });
      const left = parseLevel(withoutTest(added, index)).tests.map((each) => each.expect);
      expect(left).toEqual([...before, NEW].toSpliced(index, 1).map((each) => each.expect));
    }
  });
});

test('a text that is not YAML has a name, and can be given another', () => {
  expect(nameIn('name: Old\nthings: [')).toBe('Old');
  expect(withName('name: Old\nthings: [', 'New')).toBe('name: New\nthings: [');
  expect(withName('name: "Old\n', 'New')).toBe('name: New\n');
  expect(withName('', 'New')).toBe('name: New\n');
});
