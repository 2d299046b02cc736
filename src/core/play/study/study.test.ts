import { describe, expect, test } from 'vitest';
import { parseCommands, printCommands } from '../../formats/commands';
import { parseLevel, readLevel } from '../../formats/level-file';
import { WAIT } from '../../sim/command';
import { begin, step } from '../../sim/step';
import { levelFile } from '../../sim/testing/arbitrary-level';
import { holds } from '../../sim/testing/holds';
import { finish } from '../../solver/work';
import { checksOf } from './checks';
import { huntsOf, isHunter } from './hunts';
import { studying } from './proof';
import { roomFor } from './room';
import { huntingOf } from './routes';

const levelOf = (map, rest = {}) => readLevel({ map: map.replaceAll(' ', '\n'), ...rest }).level;
const legend = { C: { kind: 'chaser' }, H: { kind: 'hulk' }, Z: { kind: 'chaser', asleep: true } };

async function study(level, means = {}) {
  const all = [];
  const run = async (work) => finish(work);
  for await (const findings of studying(level, { run, maxBytes: 1e8, leads: [], ...means })) all.push(findings);
  return all;
}

describe('a proof', () => {
  test('begins from a lead that wins, and ends with par and the bot', async () => {
    const all = await study(levelOf('@.> ...'), { leads: ['e', 's w e e n'].map(parseCommands) });
    expect(all.map(({ proof }) => [printCommands(proof.moves), proof.optimal])).toEqual([
      ['s e e n', false],
      ['e e', false],
      ['e e', true],
    ]);
    expect(all[2].bot).toEqual({ outcome: 'won', isHurt: false, turns: 2 });
  });

  test.each([
    ['@..', 3, 'it cannot be won, since it has no exit'],
    ['@#>', 3, 'it cannot be won'],
    ['@^>', 1, 'it cannot be won'],
    ['@^>', 3, 'it can be won only by losing hearts'],
  ])('of %s with %i hearts says that %s', async (map, hearts, reason) => {
    const leads = [parseCommands('e e')];
    expect(await study(levelOf(map, { hearts }), { leads })).toEqual([{ proof: { status: 'unwinnable', reason } }]);
  });

  test('is unknown, and says why, when the search is cut short', async () => {
    const level = levelOf('@.. #.# >^.', { hearts: 1 });
    expect(await study(level, { run: async () => undefined })).toEqual([
      { proof: { status: 'unknown', lacked: 'time' } },
    ]);
    expect((await study(level, { maxBytes: 1 })).at(-1).proof).toEqual({ status: 'unknown', lacked: 'memory' });
  });
});

test('checks name each fault of a test, and replay the solution', () => {
  const text =
    'map: "@.>"\nsolution: e\ntests: [{ moves: e, expect: { turn: 1 } }, { moves: e, expect: { status: won } }]';
  const { tests, solution } = checksOf(parseLevel(text));
  expect(tests.map(({ faults }) => faults)).toEqual([[], ['status: expected won, got playing']]);
  expect(solution).toEqual({ status: 'playing', turns: 1 });
});

describe('a hunt', () => {
  const traced = (level) =>
    huntsOf(level).map(({ places, arrives, isAsleep }) => [
      places.map((cell) => level.grid.point(cell).join('')).join(' '),
      arrives,
      isAsleep,
    ]);

  test('goes round a sleeper, whose own way is shown as if it woke', () => {
    expect(traced(levelOf('@.....ZC #####...', { legend }))).toEqual([
      ['70 71 61 51 50 40 30 20 10', true, false],
      ['60 50 40 30 20 10', true, true],
    ]);
  });

  test('stops short where the body does not fit', () => {
    expect(traced(levelOf('@...H. ##....', { legend }))).toEqual([['40 30 20', false, false]]);
  });

  holds('of a lone hunter is the way that it then takes', levelFile, (file) => {
    const one = file.things.find(({ kind }) => ['chaser', 'hulk', 'colossus'].includes(kind));
    if (!one) return;
    const { level } = readLevel({ map: file.map, hearts: 99, things: [{ ...one, asleep: false }] });
    const [{ places, arrives }] = huntsOf(level);
    const state = begin(level);
    for (const place of places) {
      expect(state.bodies.placeOf(0)).toBe(place);
      const kinds = step(state, WAIT).events.map(({ kind }) => kind);
      // It plans afresh once it has changed the map or died.
      if (kinds.includes('smash') || kinds.includes('death')) return;
      expect(kinds.includes('strike')).toBe(arrives && place === places.at(-1));
    }
  });
});

describe('the room for a body', () => {
  test('tells clear floor from what it must smash', () => {
    const level = levelOf('@..=.#.. ...=.%._ .#######');
    const room = roomFor(level, { size: 2, force: 1, height: 2 });
    const rows = [0, 1, 2].map((y) => room.subarray(level.grid.cell(0, y), level.grid.cell(8, y)).join(''));
    expect(rows).toEqual(['22211000', '22211000', '00000000']);
  });

  holds('holds every place of its hunt', levelFile, (file) => {
    const { level } = readLevel(file);
    for (const { creature, places } of huntsOf(level)) {
      const spawn = level.creatures[creature];
      const room = roomFor(level, spawn);
      expect(
        isHunter(spawn) &&
          places
            .slice(1)
            .flatMap((place) => level.grid.square(place, spawn.size))
            .every((cell) => room[cell]),
      ).toBe(true);
    }
  });
});

test('a step or an end that hunters share is drawn once', () => {
  const things = '[{ kind: chaser, at: [3, 0] }, { kind: chaser, at: [4, 0] }]';
  const { waking, sleeping, arrivals } = huntingOf(parseLevel(`map: "@...."\nthings: ${things}`).level);
  expect([...waking.steps].filter((_, index) => index % 4 === 0)).toEqual([3.5, 2.5, 4.5]);
  expect(waking.ends).toEqual([{ x: 1, y: 0, size: 1, arrives: true }]);
  expect([sleeping.steps.length, arrivals]).toEqual([0, 2]);
});
