import fc from 'fast-check';
import { InputError } from '../../formats/input-error';
import { readLevel } from '../../formats/level-file';
import { COMPASS, DIRECTIONS } from '../direction';

export const RUNS = { seed: 20270104, numRuns: process.env.LOCKSTEP_LONG ? 3000 : 150 };

const GLYPHS = [...'..............................###%%==OO_+'];
const compass = fc.constantFrom(...COMPASS);
const nudge = fc.constantFrom(0, 0, 1, -1);
const doorId = fc.constantFrom('d0', 'd1', 'd2', 'd3');
const opens = fc.uniqueArray(doorId, { minLength: 1, maxLength: 2 });

const hunter = fc.record(
  {
    kind: fc.constantFrom('chaser', 'chaser', 'chaser', 'hulk', 'hulk', 'colossus'),
    facing: compass,
    size: fc.constantFrom(1, 1, 2, 2, 3, 4),
    force: fc.nat(3),
    height: fc.integer({ min: 1, max: 2 }),
  },
  { requiredKeys: ['kind', 'facing'] },
);

const thing = fc.oneof(
  { weight: 6, arbitrary: hunter },
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('door'), id: doorId, side: compass, open: fc.boolean() }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('lever'), side: compass, opens }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('plate'), opens }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('crate') }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant('arrow'), facing: compass }) },
);

function loads(file) {
  try {
    return Boolean(readLevel(file));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** A small, crowded level file as plain data. Things that the reader would refuse are left out. */
export const levelFile = fc
  .tuple(fc.integer({ min: 6, max: 13 }), fc.integer({ min: 6, max: 13 }))
  .chain(([width, height]) => {
    const at = fc.noBias(fc.tuple(fc.nat(width - 1), fc.nat(height - 1)));
    const row = fc.array(fc.noBias(fc.constantFrom(...GLYPHS)), { minLength: width, maxLength: width });
    return fc
      .record({
        rows: fc.array(row, { minLength: height, maxLength: height }),
        start: at,
        scattered: fc.array(fc.tuple(fc.noBias(thing), at), { minLength: 15, maxLength: 45 }),
        close: fc.array(fc.tuple(fc.noBias(thing), nudge, nudge), { minLength: 8, maxLength: 16 }),
      })
      .map(({ rows, start: [x, y], scattered, close }) => {
        // A random walk goes nowhere, so some things are put where it will meet them.
        const things = [...scattered, ...close.map(([keys, dx, dy]) => [keys, [x + dx, y + dy]])];
        const map = rows.map((glyphs, i) => (i === y ? glyphs.with(x, '@') : glyphs).join('')).join('\n');
        const file = { hearts: 99, map, things: [] };
        things.forEach(([keys, place], i) => {
          const added = [...file.things, { id: `t${i}`, ...keys, at: place }];
          if (loads({ ...file, things: added })) file.things = added;
        });
        return file;
      });
  });

const toward = (verb) => fc.constantFrom(...DIRECTIONS.map((direction) => ({ verb, direction })));

export const commands = fc.array(
  fc.oneof(
    { weight: 6, arbitrary: toward('step') },
    { weight: 2, arbitrary: toward('use') },
    { weight: 3, arbitrary: fc.constant({ verb: 'wait' }) },
  ),
  { minLength: 10, maxLength: 40 },
);
