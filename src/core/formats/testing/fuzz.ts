import fc from 'fast-check';
import { expect } from 'vitest';
import { describeError, InputError } from '../input-error';

const SCRAPS = [
  ...'#@.:,-[]{}()|>&*!?"\'%=\\\n\r\t 019~\0\u001b\u202e\u2028\ufeff\ud800😀',
  ...[
    '',
    '---\n',
    '...\n',
    '&a ',
    '*a',
    '<<: ',
    '!!str ',
    'null',
    '-1',
    '1e99',
    '99999999999',
    '__proto__',
    'constructor',
  ],
];

/** `quick` cases in CI, and a hundred times as many in a long run. */
export const runsOf = (quick: number) => ({ seed: 1, numRuns: process.env.LOCKSTEP_LONG ? 100 * quick : quick });

/** Samples with a few cuts, scraps, and pieces or words of any sample put in. */
export function damaged(samples: readonly string[]) {
  const all = samples.join('\n');
  const place = fc.noBias(fc.nat(1e6));
  const piece = fc.tuple(place, fc.nat(60)).map(([at, length]) => all.slice(at % all.length).slice(0, length));
  const scrap = fc.oneof(fc.constantFrom(...SCRAPS), fc.constantFrom(...new Set(all.match(/\w{1,12}/g))), piece);
  const edits = fc.array(fc.tuple(place, fc.nat(8), fc.boolean(), scrap), { minLength: 1, maxLength: 3 });
  return fc.tuple(fc.noBias(fc.constantFrom(...samples)), edits).map(([sample, changes]) =>
    changes.reduce((text, [where, cut, isOfWord, put]) => {
      const at = where % (text.length + 1);
      const [before, after] = [text.slice(0, at), text.slice(at)];
      return isOfWord ? before + after.replace(/\b\w+/, () => put) : before + put + after.slice(cut);
    }, sample),
  );
}

/** Each input must give a value or an InputError of one short line, and the run must have met both. */
export function expectValueOrRefusal(inputs, read, quick: number): void {
  const met = new Set();
  const property = fc.property(inputs, (input) => {
    try {
      read(input);
      met.add('value');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(describeError('a', error)).toMatch(/^a(:[1-9]\d*)?: [^\p{Cc}\p{Bidi_Control}]{8,700}$/u);
      met.add('refusal');
    }
  });
  fc.assert(property, runsOf(quick));
  expect(met).toEqual(new Set(['value', 'refusal']));
}
