import { parseArgs } from 'node:util';
import { readLevel } from '../../src/core/formats/level-file';
import { generateFloor } from '../../src/core/generator/floor';
import {
  ALIKE,
  BOT_FAILURES,
  FULL_SURVEY,
  requestOf,
  survey,
  TESTING_DEPTH,
} from '../../src/core/generator/testing/survey';
import { drawSheet } from './sheet';
import { TEMPLATES } from './templates';

const SHEET_MAPS = 50;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function check(isMet: boolean, claim: string): void {
  console.log(`${isMet ? 'ok    ' : 'FAILED'} ${claim}`);
  if (!isMet) process.exitCode = 1;
}

const { sheet } = parseArgs({ options: { sheet: { type: 'string' } } }).values;

if (sheet) {
  const floors = Array.from({ length: SHEET_MAPS }, (_, i) => readLevel(generateFloor(requestOf(i), TEMPLATES).file));
  await drawSheet(floors, sheet);
} else {
  const { unproved, likeness, unused, botFailures, fates } = survey(FULL_SURVEY, TEMPLATES);
  check(
    unproved.length === 0,
    `${FULL_SURVEY - unproved.length} of ${FULL_SURVEY} solutions win unhurt ${unproved.join(', ')}`,
  );
  check(likeness <= ALIKE, `the two most alike floors share ${percent(likeness)} of their cells`);
  check(unused.length === 0, `templates and rules never used: ${unused.join(', ') || 'none'}`);
  check(botFailures >= BOT_FAILURES, `from depth ${TESTING_DEPTH}, the bot fails on ${percent(botFailures)} of floors`);
  for (const [fate, floors] of fates) console.log(`${String(floors).padStart(10)}  ${fate}`);
}
