import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLevel } from '../formats/level-file';
import { COMMANDS } from '../sim/command';
import { costsHeart } from '../sim/events';
import { begin, step } from '../sim/step';
import { levelFiles, RUNS } from '../sim/testing/arbitrary-level';
import { Search } from './search';

const MOST_STATES = 6000;

/** The fewest turns, by every command from every state with nothing pruned; null if none; undefined if too large. */
function plainTurns(level, mayBeHurt) {
  const state = begin(level);
  const keyOf = () => state.words.with(0, state.turn % 10).join();
  const seen = new Set([keyOf()]);
  const queue = [state.words.slice()];
  for (const words of queue) {
    state.flip(state.deltaTo({ words }));
    for (const command of COMMANDS) {
      const { events, delta } = step(state, command);
      const isAllowed = state.status !== 'lost' && (mayBeHurt || !events.some(costsHeart));
      if (isAllowed && state.status === 'won') return state.turn;
      if (isAllowed && seen.size < seen.add(keyOf()).size) queue.push(state.words.slice());
      state.flip(delta);
    }
    if (seen.size > MOST_STATES) return undefined;
  }
  return null;
}

const verdictOf = (level, options) => new Search(begin(level), options).run(Number.POSITIVE_INFINITY);

function replay(level, moves) {
  const state = begin(level);
  const events = moves.flatMap((command) => step(state, command).events);
  return { status: state.status, turn: state.turn, isHurt: events.some(costsHeart) };
}

/** Checks both modes against plain search on a sample, and that the sample held both winnable and hopeless levels. */
function agreesWithPlainSearch(files, numRuns) {
  const outcomes = { solved: 0, unsolvable: 0 };
  for (const [file, mayBeHurt] of fc.sample(fc.tuple(files, fc.boolean()), { ...RUNS, numRuns })) {
    const { level } = readLevel(file);
    const turns = plainTurns(level, mayBeHurt);
    if (turns === undefined) continue;
    for (const isFast of [false, true]) {
      const { status, moves } = verdictOf(level, { isFast, mayBeHurt });
      expect(status, JSON.stringify(file)).toBe(turns === null ? 'unsolvable' : 'solved');
      outcomes[status]++;
      if (turns === null) continue;
      const wanted = { status: 'won', turn: isFast ? moves.length : turns, ...(!mayBeHurt && { isHurt: false }) };
      expect(replay(level, moves), JSON.stringify(file)).toMatchObject(wanted);
    }
  }
  expect(Math.min(outcomes.solved, outcomes.unsolvable)).toBeGreaterThan(numRuns / 10);
}

test('it agrees with plain breadth-first search among every kind of creature and mechanism', () => {
  const terms = fc.record({
    hearts: fc.integer({ min: 1, max: 2 }),
    goal: fc.constantFrom('exit', 'exit', 'clear'),
    carries: fc.constantFrom({}, { sword: 0 }, { bombs: 1 }, { crossbow: 1, bolts: 1 }, { keys: 1, potions: 1 }),
  });
  // An extra row holds the exit, so that nothing that was placed is in its way.
  const withExit = (file) => ({ ...file, map: `${file.map}\n#>` });
  agreesWithPlainSearch(levelFiles({ side: [4, 5], things: [2, 6], terms }).map(withExit), RUNS.numRuns / 2);
});

test('it agrees with plain breadth-first search on crates and plates', () => {
  const cells = Array.from({ length: 20 }, (_, i) => [i % 5, Math.floor(i / 5)]);
  const files = fc
    .record({
      places: fc.shuffledSubarray(cells, { minLength: 20 }),
      glyphs: fc.array(fc.constantFrom(...'###O,%'), { maxLength: 3 }),
      plates: fc.integer({ min: 1, max: 2 }),
      spares: fc.nat(1),
      arrows: fc.array(fc.constantFrom('north', 'east'), { maxLength: 1 }),
    })
    .map(({ places: shuffled, glyphs, plates, spares, arrows }) => {
      // Crates go in the middle, where they can be pushed at all.
      const isInner = ([x, y]) => x > 0 && x < 4 && y > 0 && y < 3;
      const crates = shuffled.filter(isInner).slice(0, plates + spares);
      const places = shuffled.filter((at) => !crates.includes(at));
      const rows = Array.from({ length: 4 }, () => [...'.....']);
      for (const glyph of ['@', ...glyphs]) {
        const [x, y] = places.pop();
        rows[y][x] = glyph;
      }
      const things = [
        ...crates.map((at) => ({ kind: 'crate', at })),
        ...places.slice(0, plates).map((at) => ({ kind: 'plate', at })),
        ...arrows.map((facing) => ({ kind: 'arrow', facing, at: places.pop() })),
      ];
      return { goal: 'plates', weapons: [], map: rows.map((row) => row.join('')).join('\n'), things };
    });
  agreesWithPlainSearch(files, RUNS.numRuns / 2);
});

const CORRIDOR = { map: '@....>' };

test('a search can be run a little at a time, from any state, which it leaves alone', () => {
  const state = begin(readLevel(CORRIDOR).level);
  step(state, { verb: 'step', direction: 1 });
  const before = state.words.slice();
  const search = new Search(state);
  const verdicts = Array.from({ length: 20 }, () => search.run(1));
  expect(verdicts[0]).toBeUndefined();
  expect(verdicts.at(-1)).toMatchObject({ status: 'solved', optimal: true, moves: { length: 4 } });
  expect(state.words).toEqual(before);
});

test('out of memory, it answers that it does not know', () => {
  expect(verdictOf(readLevel(CORRIDOR).level, { maxBytes: 100 })).toEqual({ status: 'unknown' });
});

test('a win costs no heart unless that is allowed', () => {
  const { level } = readLevel({ map: '@^>' });
  expect(verdictOf(level).status).toBe('unsolvable');
  expect(verdictOf(level, { mayBeHurt: true }).status).toBe('solved');
});

const HALL = `${'.'.repeat(21)}\n`.repeat(9);
const legend = {
  k: { kind: 'key' },
  L: { kind: 'door', side: 'north', locked: true },
  r: { kind: 'roach', asleep: true },
  g: { kind: 'gold' },
};

test.each([
  ['fetches a key from the far side of a hall', { map: `>\nL@.g.g.g.g.g.g.g\n${HALL}####################k` }],
  ['seeks out sleeping foes', { goal: 'clear', map: `>@.g.g.g.g.g.g.g\n${HALL}r###################r` }],
  [
    'keeps its one bomb for a wall',
    { carries: { bombs: 1 }, map: `@\n${HALL}####################%\n###################>.` },
  ],
])('the fast search %s without trying everything', (_, file) => {
  const { level } = readLevel({ legend, ...file });
  const verdict = new Search(begin(level), { isFast: true }).run(3000);
  expect(verdict?.status).toBe('solved');
  expect(replay(level, verdict.moves)).toMatchObject({ status: 'won', isHurt: false });
});
