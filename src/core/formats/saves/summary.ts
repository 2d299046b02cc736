import * as v from 'valibot';
import { STATUSES } from '../../sim/state';
import { COUNT } from './seal';

const LONGEST_WORDS = 200;
const LAST_TIME = 8.64e15;

/** What a list shows of a save, kept beside it so that no save need be opened for that. Later formats keep this shape. */
export const SUMMARY = v.object({
  format: COUNT,
  mode: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_WORDS)),
  name: v.pipe(
    v.string(),
    v.transform((name) => name.slice(0, LONGEST_WORDS)),
  ),
  turn: COUNT,
  status: v.picklist(STATUSES),
  /** Whether anything has been done in it. */
  isBegun: v.boolean(),
  /** In milliseconds since 1970. */
  savedAt: v.pipe(COUNT, v.maxValue(LAST_TIME)),
  /** How many records it has. */
  length: COUNT,
});

export type Summary = v.InferOutput<typeof SUMMARY>;
