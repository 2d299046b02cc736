import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelFile } from '../sim/testing/arbitrary-level';
import { holds } from '../sim/testing/holds';
import { parseLevel, readLevel } from './level-file';
import { printLevel } from './print-level';

const text = fc.string({ unit: 'binary' });
const factsOf = ({ level }) => JSON.stringify(level, (_, value) => (value instanceof Map ? [...value] : value));

holds(
  'a printed level reads back the same, whatever its name and comments',
  levelFile,
  text,
  text,
  (file, name, note) => {
    const data = { name, ...file };
    expect(factsOf(parseLevel(printLevel(data, [note])))).toBe(factsOf(readLevel(data)));
  },
);

test('a first row that starts with spaces keeps its place', () => {
  expect(printLevel({ map: '  .\n@.>', hearts: 1 })).toBe('map: |\n  ##.\n  @.>\nhearts: 1\n');
});
