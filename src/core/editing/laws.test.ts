import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { parseLevel, readLevel } from '../formats/level-file';
import { printLevel } from '../formats/print-level';
import { hashState } from '../sim/hash';
import { begin } from '../sim/step';
import { levelFile } from '../sim/testing/arbitrary-level';
import { holds } from '../sim/testing/holds';
import { withoutThings } from './ids';
import { cut, moved, pasted, resized } from './moving';
import { painted, withStart } from './placing';
import { glyphAt, startOf, withKeys, withThing } from './plan';
import { Reading } from './reading';
import { review } from './review';
import { areaBetween, cellsOf, lineBetween, regionOf, wholeOf } from './shapes';
import { catalogue, edit, LETTERED, place } from './testing/edits';
import { TURNS, turned, turnedArea } from './turning';
import { connected } from './wiring';

const hashOf = (text) => hashState(begin(parseLevel(text).level));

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
