import fc from 'fast-check';
import { CREATURES } from '../../content/creatures';
import { ITEMS } from '../../content/items';
import { unlessFaulty } from '../../formats/input-error';
import { readLevel } from '../../formats/level-file';
import { DRINK, WAIT } from '../command';
import { COMPASS, DIRECTIONS, DX, DY, directionOf } from '../direction';
import { GAITS } from '../movers/beeliner';

export const RUNS = { seed: 20270104, numRuns: process.env.LOCKSTEP_LONG ? 1000 : 150 };

const GLYPHS = [...`${'.'.repeat(44)}###%%==OO_+~,^^?`];
const compass = fc.constantFrom(...COMPASS);
const nudge = fc.constantFrom(0, 0, 1, -1);
const barrierId = fc.constantFrom('d0', 'd1', 'd2', 'd3');
const opens = fc.uniqueArray(barrierId, { minLength: 1, maxLength: 2 });
const seldom = fc.constantFrom(false, false, false, true);
const of = (kind, keys = {}) => fc.record({ kind: fc.constant(kind), ...keys });

const hunter = fc.record(
  {
    kind: fc.constantFrom('chaser', 'chaser', 'chaser', 'hulk', 'hulk', 'colossus'),
    facing: compass,
    asleep: seldom,
    size: fc.constantFrom(1, 1, 2, 2, 3, 4),
    force: fc.nat(3),
    height: fc.integer({ min: 1, max: 2 }),
  },
  { requiredKeys: ['kind', 'facing'] },
);

/** Every row of the table, so that a new kind is under the laws as soon as it exists. */
const anyCreature = (at) =>
  fc.oneof(
    ...CREATURES.map((species) =>
      of(species.name, {
        facing: compass,
        asleep: seldom,
        ...(species.gaits && { moves: fc.constantFrom(species.gaits.usual, ...GAITS) }),
        ...(species.commutes && { stations: fc.array(at, { minLength: 1, maxLength: 3 }) }),
        ...(species.parts?.count === 'tail' && { tail: fc.constantFrom('w', 'nn', 'es', 'wwn', 'sse') }),
      }),
    ),
  );

const anyThing = (at) =>
  fc.oneof(
    { weight: 4, arbitrary: hunter },
    { weight: 10, arbitrary: anyCreature(at) },
    { weight: 3, arbitrary: of('door', { id: barrierId, side: compass, open: fc.boolean() }) },
    { weight: 1, arbitrary: of('door', { side: compass, locked: fc.boolean() }) },
    { weight: 2, arbitrary: of('trapdoor', { id: barrierId }) },
    { weight: 2, arbitrary: of('lever', { side: compass, opens }) },
    { weight: 2, arbitrary: of('button', { side: compass, opens, turns: fc.integer({ min: 1, max: 4 }) }) },
    { weight: 2, arbitrary: of('plate', { opens }) },
    { weight: 2, arbitrary: of('crate') },
    { weight: 2, arbitrary: of('teleporter', { to: at }) },
    { weight: 1, arbitrary: of('arrow', { facing: compass }) },
    { weight: 2, arbitrary: fc.oneof(...ITEMS.map(({ name }) => of(name, { price: fc.constantFrom(0, 5, 50) }))) },
  );

/** The map with a pond or a wall for a thing that needs one. */
function withHome(rows, { kind, side: wall }, [atX, atY]) {
  const habitat = wall && kind !== 'door' ? 'wall' : CREATURES.find(({ name }) => name === kind)?.habitat;
  const [glyph, side] = { water: ['~', 3], wall: ['%', 1] }[habitat] ?? [];
  const [left, top] = wall ? [atX + DX[directionOf(wall)], atY + DY[directionOf(wall)]] : [atX, atY];
  const isHome = (x, y) => x >= left && x < left + side && y >= top && y < top + side;
  return glyph ? rows.map((row, y) => row.map((old, x) => (isHome(x, y) ? glyph : old))) : rows;
}

function assemble({ rows, start: [x, y], scattered, close, terms }) {
  // A random walk goes nowhere, so some things are put where it will meet them.
  const wanted = [...scattered, ...close.map(([keys, dx, dy]) => [keys, [x + dx, y + dy]])];
  const fileOf = (draft) => ({
    ...terms,
    map: draft.rows.map((glyphs, i) => (i === y ? glyphs.with(x, '@') : glyphs).join('')).join('\n'),
    things: draft.things,
  });
  let kept = { rows, things: [] };
  wanted.forEach(([keys, at], i) => {
    const draft = { rows: withHome(kept.rows, keys, at), things: [...kept.things, { id: `t${i}`, ...keys, at }] };
    if (unlessFaulty(() => readLevel(fileOf(draft)))) kept = draft;
  });
  return fileOf(kept);
}

/** A level file as plain data, with every kind of thing mixed. Things that the reader would refuse are left out. */
export function levelFiles({ side: [least, most], things: [fewest, mostThings], terms }) {
  const length = fc.integer({ min: least, max: most });
  return fc.tuple(length, length).chain(([width, height]) => {
    const at = fc.noBias(fc.tuple(fc.nat(width - 1), fc.nat(height - 1)));
    const thing = fc.noBias(anyThing(at));
    const row = fc.array(fc.noBias(fc.constantFrom(...GLYPHS)), { minLength: width, maxLength: width });
    return fc
      .record({
        rows: fc.array(row, { minLength: height, maxLength: height }),
        start: at,
        scattered: fc.array(fc.tuple(thing, at), { minLength: fewest, maxLength: mostThings, size: 'max' }),
        close: fc.array(fc.tuple(thing, nudge, nudge), { minLength: fewest >> 1, maxLength: fewest }),
        terms,
      })
      .map(assemble);
  });
}

/** Small and crowded, with a player who is well armed and lasts. */
export const levelFile = levelFiles({
  side: [6, 13],
  things: [15, 45],
  terms: fc.record(
    {
      hearts: fc.constant(99),
      carries: fc.constant({ sword: 1, crossbow: 1, bolts: 9, bombs: 9, potions: 2, keys: 1, gold: 10 }),
      goal: fc.constant('clear'),
      range: fc.integer({ min: 2, max: 6 }),
    },
    { requiredKeys: ['hearts', 'carries'] },
  ),
});

const toward = (...verbs) =>
  fc.constantFrom(...verbs.flatMap((verb) => DIRECTIONS.map((direction) => ({ verb, direction }))));

export const commands = fc.array(
  fc.oneof(
    { weight: 12, arbitrary: toward('step') },
    { weight: 4, arbitrary: toward('use') },
    { weight: 4, arbitrary: toward('sword', 'bomb', 'crossbow') },
    { weight: 5, arbitrary: fc.constant(WAIT) },
    { weight: 1, arbitrary: fc.constant(DRINK) },
  ),
  { minLength: 10, maxLength: 40, size: 'max' },
);
