import { parseLevel } from '../../../core/formats/level-file';
import { type Guidance, guiding } from '../../../core/play/guidance';
import type { Work } from '../../../core/solver/work';
import { inSlices, limited } from '../../timing/slices';
import type { Question, Reply, Request } from './messages';

const MEGABYTE = 1024 * 1024;
/** `shortening` is the share of the steps that may go on making a way shorter. */
const ASKED = { steps: 3_000_000, shortening: 0.1, maxBytes: 192 * MEGABYTE, ms: 20_000 };
const UNASKED = { steps: 400_000, shortening: 0, maxBytes: 48 * MEGABYTE, ms: 3000 };
/** A turn with this many creatures costs about twice what an empty one does. */
const CREATURES_A_STEP = 3;

let file: ReturnType<typeof parseLevel>;
let latest = 0;

function workOn({ isAsked, words, deltas }: Question): Work<Guidance> {
  const { level, solution } = file;
  const { steps, shortening, maxBytes } = isAsked ? ASKED : UNASKED;
  const maxSteps = Math.ceil(steps / (1 + level.creatures.length / CREATURES_A_STEP));
  const maxShorteningSteps = Math.ceil(maxSteps * shortening);
  return guiding({ level, words, deltas }, { maxSteps, maxBytes, maxShorteningSteps }, solution);
}

async function answer(serial: number, question: Question): Promise<Guidance> {
  const { ms } = question.isAsked ? ASKED : UNASKED;
  return (await inSlices(limited(workOn(question), ms, () => serial === latest))) ?? { status: 'unknown' };
}

addEventListener('message', ({ data: { serial, text, packs, question } }: MessageEvent<Request>) => {
  latest = serial;
  if (text !== undefined) file = parseLevel(text, packs);
  // An error thrown later would not reach the page, which would then wait for ever.
  if (question)
    answer(serial, question).then((guidance) => postMessage({ serial, guidance } satisfies Reply), reportError);
});
