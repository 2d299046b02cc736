import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseLevel, readLevel } from '../formats/level-file';
import { begin } from '../sim/step';
import { levelFiles, RUNS } from '../sim/testing/arbitrary-level';
import { Search } from '../solver/search';
import { isHopeless } from './testing/prospects';

const hopeless = (map, things = '', terms = '') =>
  isHopeless(parseLevel(`map: ${JSON.stringify(map)}\nthings: [${things}]\n${terms}`).level);
const thing = (kind, x, keys = '') => `{ kind: ${kind}, at: [${x}, 0], ${keys} }, `;
const lock = (x) => thing('door', x, 'side: east, locked: true');
const GATE = thing('door', 2, 'side: east, id: gate');

test.each([
  ['a second key', '@...>', lock(2) + lock(3) + thing('key', 1), thing('key', 2)],
  ['a crate for the pit', '@.O>', '', thing('crate', 1)],
  ['a bomb for the bricks', '@.%>', '', thing('bombs', 1)],
  ['a hulk for the boards', '@=>..\n#....', '', thing('hulk', 3)],
  ['a teleporter', '@.#.>', '', thing('teleporter', 1, 'to: [3, 0]')],
  [
    'a lever on this side',
    '@...>',
    GATE + thing('lever', 3, 'side: north, opens: [gate]'),
    thing('lever', 1, 'side: north, opens: [gate]'),
  ],
  ['a foot for the plate', '@..>O..', GATE + thing('plate', 5, 'opens: [gate]'), thing('chaser', 6)],
])('there is no hope without %s', (_, map, things, remedy) => {
  expect([hopeless(map, things), hopeless(map, things + remedy)]).toEqual([true, false]);
});

test.each([
  ['chaser', '@.>..', thing('trapdoor', 3)],
  ['brain', '@.>O.', thing('crossbow', 1)],
])('a %s that no sword can kill seals the exit', (kind, map, remedy) => {
  const withAndWithout = ['', remedy].map((extra) => hopeless(map, thing(kind, 4) + extra, 'goal: clear'));
  expect(withAndWithout).toEqual([true, false]);
});

test('the search wins no level that is called hopeless', () => {
  const terms = fc.record({
    goal: fc.constantFrom('exit', 'clear'),
    carries: fc.constantFrom({}, { sword: 0 }, { bombs: 1 }, { crossbow: 1, bolts: 1 }, { keys: 1 }),
  });
  // The exit lies beyond something that may or may not give way.
  const keepsItsWall = ({ kind, at, side }) => kind === 'door' || side !== 'south' || at[0] !== 1;
  const files = fc
    .tuple(levelFiles({ side: [4, 5], things: [2, 8], terms }), fc.constantFrom(...'..%=O~'))
    .map(([file, glyph]) => ({ ...file, map: `${file.map}\n#${glyph}\n#>`, things: file.things.filter(keepsItsWall) }));
  const levels = fc.sample(files, RUNS).map((file) => ({ file, ...readLevel(file) }));
  const doomed = levels.filter(({ level }) => isHopeless(level));
  expect(doomed.length).toBeGreaterThan(levels.length / 10);
  for (const { file, level } of doomed) {
    const verdict = new Search(begin(level), { isFast: true, mayBeHurt: true }).run(2000);
    expect(verdict?.status, JSON.stringify(file)).not.toBe('solved');
  }
});
