import { describe, expect, test } from 'vitest';
import { directionOf } from '../../sim/direction';
import { printCommands } from '../commands';
import { parseLevel } from '../level-file';
import { importLevels } from './import';

const imported = (text) => importLevels(text, 'set').map((file) => file.text);
const mapOf = (text) => /map: \|\n((?: {2}.*\n)+)/.exec(imported(text)[0])[1].trim().split(/\s+/);
const settingsOf = (text) => imported(text).map((level) => parseLevel(level).level.setting);
const solutionOf = (text) => printCommands(parseLevel(imported(text)[0]).solution ?? []);
const HALL = '########\n#@ $  .#\n########\n';

describe('each rule of the Sokoban file format', () => {
  test('both legends, and all three floors', () => {
    const map = ['#######', '#@$$o*#', '#.....#', '#######'];
    expect(mapOf('#######\n#+$$.*#\n#     #\n#######')).toEqual(map);
    expect(mapOf('#######\n#Pbb.B#\n#-_- _#\n#######')).toEqual(map);
  });

  test('a row may begin and end with a box on a goal', () => {
    expect(mapOf('*###*\n*@$.*\n*****')).toEqual(['*###*', '*@$o*', '*****']);
  });

  test('an empty interior row does not end the board', () => {
    expect(mapOf('#####\n#@$.#\n#####\n-\n#####')).toHaveLength(5);
  });

  test('run lengths nest, "|" parts rows, and a last "|" is optional', () => {
    const map = ['##########', '#.#.##.#.#', '#@$o.....#', '##########'];
    expect(mapOf('10#|2(2(#-)#)|\n#pb.5-#|10#|')).toEqual(map);
    expect(mapOf('10#|2(2(#-)#)|#pb.5-#|10#')).toEqual(map);
  });

  test('a title is the last line before a board, after a blank line or alone', () => {
    const text = `Collection: Yard\nsome notes\n\nFirst\n\n${HALL}Second\n${HALL}a note\nanother\n\nThird\n${HALL}`;
    expect(settingsOf(text).map(({ name }) => name)).toEqual(['First', 'Second', 'Third']);
  });

  test('a title and an author may be notes, and "::" lines are not shown', () => {
    const text = `:: for the eye only\nCollection: Yard\nAuthor: All\n\n${HALL}Title: Keyed\nAuthor: One\n\n${HALL}`;
    expect(settingsOf(text)).toMatchObject([
      { name: 'Keyed', intro: 'From Yard, by One' },
      { name: 'Yard 2', intro: 'From Yard, by All' },
    ]);
    expect(imported(text).join('')).not.toContain('eye only');
  });

  test('the notes of a saved game are not its puzzle’s', () => {
    const text = `Collection: Yard\nAuthor: Maker\n\nHall\n${HALL}\nSolution\nrRRR\nAuthor: Solver\nTitle: Best\n`;
    expect(settingsOf(text)).toMatchObject([{ name: 'Hall', intro: 'From Yard, by Maker' }]);
  });

  test.each([
    ['run lengths', 'r3R'],
    ['groups', 'r3(R)'],
    ['spaces and lines', 'r R\nR R'],
    ['a count at the end of a line', 'r3\nR'],
    ['a current position', 'rR*RR'],
    ['an unfinished game first', 'rR\n\nSolution\nrRRR'],
    ['a reverse game first', '[]LLL\n\nSolution\nrRRR'],
  ])('moves with %s', (_, moves) => {
    expect(solutionOf(`${HALL}\nGame\n${moves}\n`)).toBe('e e e e');
  });

  test('several pushers, and other grids, are refused by name', () => {
    expect(() => imported('######\n#@$.@#\n######')).toThrow('a second pusher');
    expect(() => imported(`Game: Hexoban\n\n${HALL}`)).toThrow('not played on squares');
  });
});

describe('each rule of the Moving AI map format', () => {
  const map = (type, ...rows) =>
    `type ${type}\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join('\n')}`;

  test('every terrain, with the origin at the top left and height before width', () => {
    expect(mapOf(map('octile', '.GS.G.', '@OTW@@'))).toEqual(['@.,..>', '###~##']);
  });

  test('water cannot be entered from land, so it parts regions', () => {
    expect(mapOf(map('octile', '..W...'))).toEqual(['..~@.>']);
  });

  test('the player starts facing open ground', () => {
    const facings = [
      ['..', '@@'],
      ['.@', '.@'],
    ].map((rows) => settingsOf(map('octile', ...rows))[0].facing);
    expect(facings).toEqual([directionOf('east'), directionOf('south')]);
  });

  test('hexagons are refused by name', () => {
    expect(() => imported(map('hex', '...'))).toThrow('hexagons');
  });
});
