import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { holds } from '../../sim/testing/holds';
import { printCommands } from '../commands';
import { parseLevel } from '../level-file';
import { refusalBy } from '../testing/refusal';
import { importLevels } from './import';

const BOARD = '  ####\n###  #\n#@$ .#\n# *  #\n######';
const OTHER = '#####\n#+$ #\n#   #\n#####';
const MAP = 'type octile\nheight 3\nwidth 5\nmap\n.@G.S\n@TW@.\n@O@..\n';

const levels = (text) => importLevels(text, 'Set').map((file) => parseLevel(file.text));
const names = (text) => levels(text).map(({ level }) => level.setting.name);
const mapOf = (text) => /map: \|\n((?: .*\n)+)/.exec(importLevels(text, 'Set')[0].text)[1].replaceAll(' ', '');
const refusal = refusalBy((text) => importLevels(text, 'Set'), 'a');

describe('Sokoban', () => {
  test.each([
    ['plain', BOARD],
    ['saved on Windows', `\ufeff${BOARD.replaceAll('\n', '  \r\n')}\r\n`],
    ['with dashes', BOARD.replaceAll(' ', '-')],
    ['with underscores', BOARD.replaceAll(' ', '_')],
    ['with letters', BOARD.replace('@$', 'pb').replace('*', 'B')],
    ['with run lengths', '2-4#\n3#2-#\n#@$-.#\n#-*2-#\n6#'],
    ['on one line, with groups', '2-4#|3#2-#|#@$-.#|#-*--#|2(3(#))|'],
    ['with a comment beside a row', BOARD.replace('.#', '.# ; the goal')],
    ['between rules', `##########\n\n-----\n${BOARD}\n-----\n\n**********`],
    ['after a drawing in a comment', `Comment:\n${OTHER}\nComment-End:\n\n${BOARD}`],
  ])('a board %s', (_, text) => {
    expect(mapOf(text)).toBe('######\n###..#\n#@$.o#\n#.*..#\n######\n');
  });

  test('the goal is plates, there is no weapon, and the pusher may stand on a goal', () => {
    const [{ level }] = levels(OTHER);
    expect(level).toMatchObject({ goal: 'plates', pack: { sword: 0 }, plates: [{ at: level.start }] });
  });

  test('ornaments outside the walls go only if they upset the count', () => {
    expect(mapOf('#####\n#@$.# $ *\n#####')).toContain('#@$o####*');
    expect(mapOf('#######\n#@$ #.#\n#######')).toContain('#@$.#o#');
  });

  test.each([
    ['above', `One\n${BOARD}\n\nTwo\n${OTHER}`],
    ['in comments', `; Book\n;\n; One\n\n${BOARD}\n\n; Two\n\n${OTHER}`],
    ['with no blank lines', `; One\n${BOARD}\n; Two\n${OTHER}`],
    ['below', `; Book\n\n${BOARD}\n; One\n\n${OTHER}\n; Two\n`],
    ['as keys below', `Title: Book\n\n${BOARD}\nTitle: One\nAuthor: A\n\n${OTHER}\nTitle: Two\n`],
    ['as keys above', `Title: One\nAuthor: A\n${BOARD}\n\nTitle: Two\nAuthor: A\n${OTHER}`],
    ['among solutions', `:: #@$.#\n\nOne\n\n${BOARD}\nA note\n\nSolution\nRR\n\nTwo\n\n${OTHER}\n\nSaved\nd`],
  ])('titles %s', (_, text) => {
    expect(names(text)).toEqual(['One', 'Two']);
  });

  test('a number for a title, or none, follows the name of the collection', () => {
    expect(names(`Collection: Book\n\n7\n${BOARD}\n\n${OTHER}`)).toEqual(['Book 7', 'Book 2']);
  });

  test("credit and notes are kept, and a puzzle's author comes before the collection's", () => {
    const text = `Collection: Book\nAuthor: A\n\n${BOARD}\nAuthor: B\nA note\n\n${OTHER}`;
    expect(levels(text).map(({ level }) => level.setting.intro)).toEqual(['From Book, by B', 'From Book, by A']);
    expect(importLevels(text, 'Set')[0].text).toContain('# A note\n');
  });

  test('the first saved game that wins becomes the solution', () => {
    const [{ solution }] = levels(`${BOARD}\n\nSaved\nR\n\nReverse\n[]Ll\n\nSolution\n2(du)\n2R`);
    expect(printCommands(solution)).toBe('s n s n e e');
  });

  test('names sort in order past a thousand, and hold no path', () => {
    const files = importLevels('#@$.#\n\n'.repeat(1001), '../My Set').map(({ name }) => name);
    expect([files[0], files[1000]]).toEqual(['my-set-0001.yaml', 'my-set-1001.yaml']);
  });
});

test('a Moving AI map gets its start and exit far apart in its largest region', () => {
  expect(mapOf(MAP)).toBe('.#@.,\n##~#.\n###>.\n');
  expect(mapOf(`\ufeff${MAP.replaceAll('\n', ' \r\n')}\r\n`)).toBe(mapOf(MAP));
});

test.each([
  ['just words', 'a:1: no Sokoban board'],
  [`One\n${BOARD.replace('@', ' ')}`, 'a:2: this board has no pusher'],
  [`${BOARD}\n${OTHER}`, 'a:7: a second pusher'],
  [BOARD.replace('$', ' '), 'a:1: this board has fewer boxes (1) than goals (2)'],
  ['#@$ #', 'a:1: this board has no goal'],
  [BOARD.replace('*', 'x'), 'a:4: unknown character "x"'],
  [BOARD.replace('  ', '\t'), 'a:1: a tab'],
  ['#@$.2(#', 'a:1: a "(" is never closed'],
  ['#@$.)#', 'a:1: a ")" closes no group'],
  ['#@$.2000#', 'a:1: this board is larger than the limit'],
  ['#@$.999(999(999(999#)))', 'a:1: more than the limit of 8,000,000 cells'],
  [`#@$.${'9'.repeat(400)}()#`, 'a:1: more than the limit of 8,000,000 cells'],
  [`#@$.${'('.repeat(99)}#`, 'a:1: more than the limit of 32 nested groups'],
  ['#@$.1000#|1000(#|)\n\n'.repeat(9), 'a:15: more than the limit of 8,000,000 cells'],
  ['#@$.#\n\n'.repeat(10_001), 'a:20001: more than the limit of 10,000 puzzles'],
  ['#\0@\0', 'a:1: the file is not UTF-8'],
  [MAP.replace('3', '4'), 'a:7: the map ends after 3 rows'],
  [MAP.replace('3', '2'), 'a:7: more rows than the height'],
  [MAP.replace('5', '6'), 'a:5: this row has 5 cells'],
  [MAP.replace('5', '99999'), 'a:3: the width must be'],
  [MAP.replace('width 5\n', ''), 'a:3: the header gives no width'],
  [MAP.replace('T', 'x'), 'a:6: unknown terrain "x" at [1, 1]'],
])('bad input %#', (text, message) => {
  expect(refusal(text)).toContain(message);
});

const scrap = fc.oneof(
  fc.constantFrom(...'#@+$*.pPbB-_ |()09;:\n\n\tRl\ufffe', 'Title: '),
  fc.string({ unit: 'binary' }),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), scrap), { maxLength: 4 });
const samples = fc.constantFrom(MAP, `Author: A\n\n; 1\n${BOARD}\nA note\n\n2R\n\nTwo\n5#|#+$-#|5#`);

holds(
  'damaged files give levels that load, or an error with a line',
  samples,
  fc.array(edits, { minLength: 5 }),
  (sample, all) => {
    for (const changes of all) {
      const text = changes.reduce(
        (old, [at, cut, put]) => old.slice(0, at % old.length) + put + old.slice((at % old.length) + cut),
        sample,
      );
      if (refusal(text) === 'accepted') expect(levels(text)).not.toEqual([]);
      else expect(refusal(text)).toMatch(/^a:\d+: /);
    }
  },
);
