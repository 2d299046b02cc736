import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { parseCommands } from '../formats/commands';
import { parseLevel, readLevel } from '../formats/level-file';
import { printLevel } from '../formats/print-level';
import { YamlFile } from '../formats/yaml-file';
import { hashState } from '../sim/hash';
import { begin } from '../sim/step';
import { levelFile } from '../sim/testing/arbitrary-level';
import { holds, statesOf } from '../sim/testing/holds';
import { Catalogue } from './catalogue';
import { cleared, cut, moved, pasted, resized } from './moving';
import { painted, stamped, withAdded, withStart } from './placing';
import { glyphAt, Refusal, startOf, withKeys, withThing } from './plan';
import { Reading } from './reading';
import { review } from './review';
import { Revisions } from './revisions';
import { areaBetween, cellsOf, lineBetween, regionOf, wholeOf } from './shapes';
import { withFields } from './thing';
import { TURNS, turned, turnedArea } from './turning';
import { viewOf } from './viewpoint';
import { connected, withId, withoutThings, withTail } from './wiring';

const catalogue = new Catalogue();
const edit = (text, ...changes) =>
  changes.reduce((now, change) => now.withPlan(change(now.plan)), new Reading(text)).text;
const place =
  (kind, at, side = 0) =>
  (plan) =>
    withAdded(plan, catalogue, [stamped(plan, catalogue, { list: 'things', fields: { kind } }, { at, side }, 2)]);
const wire = (index, at) => (plan) => connected(plan, catalogue, plan.things[index], { at, side: 0 });
const hashOf = (text) => hashState(begin(parseLevel(text).level));

const ROOM = 'map: |\n  #######\n  #@....#\n  #....>#\n  #######\n';
const WIRED = `${ROOM}things:\n  - { kind: door, id: d, at: [3, 1], side: east }\n  - { kind: lever, at: [2, 1], side: north, opens: d }\n`;
const LETTERED = 'map: |\n  @.CC.H.\n  .......\nlegend:\n  C: { kind: crate } # boxes\n  H: { Kind: hulk } # big\n';

const point = fc.tuple(fc.nat(9), fc.nat(9));
const within = (plan, [x, y]) => [x % plan.width, y % plan.rows.length];
const change = fc
  .tuple(fc.nat(11), point, point, point, fc.nat(200), fc.constantFrom(...'#.~%O>', 'pit'))
  .map(([which, a, b, c, number, glyph]) => (plan) => {
    const [from, to] = [within(plan, a), within(plan, b)];
    const area = areaBetween(from, to);
    const thing = plan.things[number % plan.things.length];
    const kinds = Object.keys(catalogue.kinds);
    return [
      () => painted(plan, lineBetween(from, to), glyph),
      () => painted(plan, regionOf(plan, from), glyph),
      () => withStart(plan, from),
      () => place(kinds[number % kinds.length], from, number & 3)(plan),
      () => withoutThings(plan, new Set([thing ?? []].flat())),
      () => (thing ? withThing(plan, thing, turned(thing, catalogue, TURNS.clockwise)) : plan),
      () => (thing && connected(plan, catalogue, thing, { at: to, side: 0 })) ?? plan,
      () => moved(plan, area, [c[0] - 4, c[1] - 4]).plan,
      () => pasted(cut(plan, area), { plan, area }, within(plan, c)),
      () => resized(plan, { ...area, left: c[0] - 6, top: c[1] - 6, width: area.width + 5, height: area.height + 5 }),
      () => withKeys(plan, { name: `a: "${number}" #`, hearts: undefined }),
      () => {
        const side = Math.min(plan.width, plan.rows.length);
        const fitting = { ...area, width: Math.min(area.width, side), height: Math.min(area.height, side) };
        return turnedArea(plan, catalogue, fitting, Object.values(TURNS)[number & 3]).plan;
      },
    ][which]();
  });
const facts = (plan) => ({
  cells: [...cellsOf(wholeOf(plan))].flatMap((at) => (glyphAt(plan, at) === '#' ? [] : `${at} ${glyphAt(plan, at)}`)),
  things: plan.things
    .map(({ at, list, fields }) =>
      JSON.stringify([
        at,
        list,
        Object.entries(fields)
          .filter(([, value]) => value !== undefined)
          .sort(),
      ]),
    )
    .sort(),
});
const shipped = ['assets', 'e2e/scenarios'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /(?<!pack)\.yaml$/.test(path))
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8')),
);
const text = fc.oneof(
  fc.constantFrom(LETTERED, ...shipped.filter((each) => new Reading(each).plan && !/ \*\w/.test(each))),
  levelFile.map((data) => printLevel(data)),
  levelFile.map((data) => dump(JSON.parse(JSON.stringify(data)))),
  levelFile.map((data) => JSON.stringify(data, null, 1)),
);

holds(
  'any changes to any level are read back as they were made',
  text,
  fc.array(change, { minLength: 1, maxLength: 5 }),
  (start, changes) => {
    let reading = new Reading(`# First\n${start}\n# Last\n`);
    for (const each of changes) {
      const wanted = each(reading.plan);
      reading = reading.withPlan(wanted);
      expect(facts(reading.plan)).toEqual(facts(wanted));
      const { soundPart } = review(reading);
      if (soundPart && startOf(reading.plan)) begin(soundPart);
    }
    expect(reading.text).toMatch(/^# First\n[\s\S]*\n# Last\n$/);
  },
);

holds('a margin added and taken away leaves the same level', levelFile, fc.nat(3), fc.nat(3), (data, left, top) => {
  const before = printLevel(data);
  const whole = wholeOf(new Reading(before).plan);
  const grown = edit(before, (plan) =>
    resized(plan, { left: -left, top: -top, width: whole.width + 5, height: whole.height + 5 }),
  );
  expect(review(new Reading(grown)).problems).toEqual([]);
  expect(hashOf(edit(grown, (plan) => resized(plan, { ...whole, left, top })))).toBe(
    hashState(begin(readLevel(data).level)),
  );
});

holds('a line joins its ends by straight steps', point, point, (from, to) => {
  const cells = lineBetween(from, to);
  expect([cells[0], cells.at(-1)]).toEqual([from, to]);
  for (const [i, [x, y]] of cells.slice(1).entries())
    expect(Math.abs(x - cells[i][0]) + Math.abs(y - cells[i][1])).toBe(1);
});

test('a plan that has not changed leaves every shipped level as it is', () => {
  for (const each of shipped.filter((level) => new Reading(level).plan))
    expect(edit(each, (plan) => ({ ...plan }))).toBe(each);
});

test('a fill stops at other terrain, and spares the start', () => {
  expect(edit(ROOM, (plan) => painted(plan, regionOf(plan, [2, 1]), '~'))).toBe(ROOM.replaceAll('.', '~'));
});

test('a lever takes the nearest wall, and its wire names the door', () => {
  const made = edit(ROOM, place('door', [3, 1], 1), place('lever', [2, 0], 1), wire(1, [4, 1]));
  expect(made).toContain('{ kind: door, at: [3, 1], side: east, id: door }');
  expect(made).toContain('{ kind: lever, at: [2, 1], side: north, opens: door }');
  expect(edit(made, wire(0, [2, 1]))).not.toContain('opens');
  expect(edit(made, place('door', [4, 1], 3))).toBe(made);
});

test('teleporters pair, a citizen goes home, and a tail follows the hand', () => {
  const { level } = parseLevel(
    edit(
      ROOM,
      ...[place('teleporter', [2, 1]), place('teleporter', [4, 1]), wire(0, [4, 1])],
      ...[place('citizen', [3, 1]), wire(2, [5, 1]), wire(2, [1, 2])],
      place('serpent', [2, 2]),
      (plan) => withThing(plan, plan.things[3], withTail(plan.things[3], lineBetween([3, 2], [4, 2]))),
    ),
  );
  const points = (cells) => cells.map((cell) => level.grid.point(cell).join());
  expect(points([...level.teleporters].flat())).toEqual(['2,1', '4,1', '4,1', '2,1']);
  expect(points(level.creatures[0].stations)).toEqual(['5,1', '1,2', '3,1']);
  expect(points(level.creatures.slice(1).map(({ at }) => at))).toEqual(['2,2', '3,2', '4,2']);
});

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

test('a letter moves with its thing, and is given up only where it no longer fits', () => {
  const facing = (index) => (plan) => withThing(plan, plan.things[index], withFields(plan.things[index], { id: 'x' }));
  expect(edit(LETTERED, (plan) => moved(plan, areaBetween([2, 0], [2, 0]), [0, 1]).plan)).toContain(
    '@..C.H.\n  ..C....',
  );
  expect(edit(LETTERED, facing(2))).toBe(LETTERED.replace('hulk }', 'hulk, id: x }'));
  expect(edit(LETTERED, facing(0))).toBe(
    `${LETTERED.replace('CC', '.C')}things:\n  - { kind: crate, id: x, at: [2, 0] }\n`,
  );
});

test('a closing bracket in its key’s column is respaced once', () => {
  const paint = (glyph) => (plan) => painted(plan, [[2, 1]], glyph);
  expect(edit(`${ROOM}things: [\n]\n`, paint('~'), paint('^'), paint('.'))).toBe(`${ROOM}things: [\n ]\n`);
});

test('the camera stands back from a cell, short of a door, and faces what hangs on a wall', () => {
  const { plan } = new Reading(WIRED);
  expect(viewOf(plan, catalogue, [5, 2], 1)).toEqual({ at: [3, 2], facing: 1 });
  expect(viewOf(plan, catalogue, [5, 1], 1)).toEqual({ at: [4, 1], facing: 1 });
  expect(viewOf(plan, catalogue, [2, 1], 1)).toEqual({ at: [2, 2], facing: 0 });
  expect(viewOf(plan, catalogue, [0, 0], 1)).toBeUndefined();
});

test('the starter level is won by its lever', () => {
  const starter = readFileSync('assets/starter.yaml', 'utf8');
  const endOf = (moves) => [...statesOf(new YamlFile(starter).root.value, parseCommands(moves))].at(-1).status;
  expect([endOf('sss us eeeee n eeee'), endOf('sss . eeeee n eeee')]).toEqual([
    'won',
    expect.not.stringMatching('won'),
  ]);
});

test('cells that are cleared leave what is round them, and the start', () => {
  const after = (text, from, to) => edit(text, (plan) => cleared(plan, areaBetween(from, to)));
  const pillared = 'map: |\n  @..\n  .#.\n  ...\n';
  expect(after(pillared, [1, 1], [1, 1])).toBe(pillared.replace('#', '.'));
  expect(after(ROOM, [3, 0], [3, 1])).toBe(ROOM);
  expect(after(ROOM, [1, 1], [5, 2])).toBe(ROOM.replace(/[.>]/g, '#'));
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

test('a door that is set on a thin wall opens a way through it, and one in a corridor lies across that', () => {
  const rooms = 'map: |\n  #####\n  #@..#\n  #####\n  #..>#\n  #####\n';
  const atEdge = (plan) =>
    withAdded(plan, catalogue, [
      stamped(
        plan,
        catalogue,
        { list: 'things', fields: { kind: 'door' } },
        { at: [2, 1], side: 2, isAtEdge: true },
        2,
      ),
    ]);
  for (const put of [...[0, 1, 2, 3].map((side) => place('door', [2, 2], side)), atEdge]) {
    expect(edit(rooms, put)).toMatch(/#@..#\n {2}##\.##\n.*side: (north|south)/s);
  }
  expect(edit(rooms, place('door', [2, 1], 0))).toMatch(/^map: \|\n {2}#####\n.*\n {2}#####\n[\s\S]*side: east/);
});
