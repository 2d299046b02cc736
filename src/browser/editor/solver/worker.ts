import { rulesOf } from '../../../core/editing/rules-of';
import { parseLevel } from '../../../core/formats/level-file';
import { checksOf } from '../../../core/play/study/checks';
import { type Findings, type Means, studying } from '../../../core/play/study/proof';
import type { Command } from '../../../core/sim/command';
import type { Work } from '../../../core/solver/work';
import { inSlices, limited } from '../../timing/slices';
import { EFFORTS, type Reply, type Report, type Request } from './messages';

const MS_BETWEEN_COUNTS = 250;

let latest = 0;
/** A change of name, comment or test needs no new search. */
let finished: { rules: string; findings: Findings; effort: number } | undefined;
/** Most edits leave it winning, which is far quicker to try than a search. */
let lastWay: readonly Command[] | undefined;

function* counting<Result>(work: Work<Result>, tell: (positions: number) => void): Work<Result> {
  for (let due = performance.now() + MS_BETWEEN_COUNTS; ; ) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() > due) {
      tell(value);
      due = performance.now() + MS_BETWEEN_COUNTS;
    }
    yield value;
  }
}

async function examine(text: string, { serial, effort = 0, lead, packs = [] }: Request): Promise<void> {
  const say = (report: Report): void => postMessage({ serial, report } satisfies Reply);
  const file = parseLevel(text, packs);
  say({ checks: checksOf(file) });
  const rules = JSON.stringify([
    rulesOf(text),
    packs.map(({ creatures, terrains }) => [creatures, terrains.map(({ rules }) => rules)]),
    lead,
  ]);
  const known = finished?.rules === rules && finished.effort >= effort ? finished : undefined;
  const proof = known?.findings.proof;
  const mostTurns = proof?.status === 'won' ? proof.moves.length : Number.POSITIVE_INFINITY;
  const isSolutionNews = proof?.status !== 'unwinnable' && file.solution && file.solution.length < mostTurns;
  if (known && !isSolutionNews) return say({ ...known.findings, effort: known.effort, isDone: true });

  const { seconds, maxBytes } = EFFORTS[effort];
  const end = performance.now() + seconds * 1000;
  const means: Means = {
    maxBytes,
    leads: [file.solution, lead, lastWay].filter((way) => way !== undefined),
    run: (work, share) =>
      inSlices(
        limited(
          counting(work, (positions) => say({ positions })),
          share * (end - performance.now()),
          () => serial === latest,
        ),
      ),
  };
  let findings: Findings = {};
  for await (findings of studying(file.level, means)) {
    if (serial !== latest) return;
    if (findings.proof?.status === 'won') lastWay = findings.proof.moves;
    say(findings);
  }
  finished = { rules, findings, effort };
  say({ isDone: true });
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  latest = data.serial;
  // An error thrown later would not reach the page, which would then wait for ever.
  if (data.text !== undefined) examine(data.text, data).catch(reportError);
});
