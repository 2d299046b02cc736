import { counted } from '../../../core/content/counted';
import type { Findings } from '../../../core/play/study/proof';
import { capitalised, turns } from '../../ui/words';
import type { Desk } from '../desk';

export interface Verdict {
  readonly tone: 'sound' | 'fault' | 'unsure';
  readonly headline: string;
  readonly detail: string;
}

const verdict = (tone: Verdict['tone'], headline: string, detail: string): Verdict => ({ tone, headline, detail });

/** What can truly be said of the level as it stands. */
export function verdictOf({ editor, examiner }: Desk): Verdict {
  const { proof, isDone, hasFailed } = examiner.report.value;
  const { file, problems } = editor.document;
  if (!file.value)
    return verdict(
      'unsure',
      counted(problems.value.length, 'problem'),
      'The solver waits until the problems are mended.',
    );
  if (proof?.status === 'won') {
    const { length } = proof.moves;
    if (proof.optimal)
      return verdict('sound', `Par ${length}`, `It can be won unhurt in ${turns(length)}, and in no fewer.`);
    const rest = isDone ? 'There may be a shorter way.' : 'Looking for a shorter way.';
    return verdict('sound', `Won in ${length}`, `It can be won unhurt in ${turns(length)}. ${rest}`);
  }
  if (proof?.status === 'unwinnable') return verdict('fault', 'No way to win', `${capitalised(proof.reason)}.`);
  if (hasFailed) return verdict('unsure', 'Unknown', 'The solver could not run.');
  if (!proof) return verdict('unsure', 'Solving…', 'Looking for a way that costs no heart.');
  const cause = proof.lacked === 'time' ? 'had found no way when it stopped' : 'ran out of memory';
  return verdict(
    'unsure',
    'Unknown',
    `The search ${cause}. That proves nothing. If you win it yourself from the start, unhurt, that counts as proof.`,
  );
}

export function botWords({ outcome, isHurt, turns: count }: NonNullable<Findings['bot']>): string {
  if (outcome === 'tired') return `A bot that walks straight for the goal had not finished after ${turns(count)}.`;
  if (outcome === 'won' && !isHurt) return `Too easy? A bot that walks straight for the goal wins in ${turns(count)}.`;
  const fate = { won: 'wins, but is hurt', killed: 'is killed', stuck: 'gets stuck', 'no way': 'sees no way' }[outcome];
  return `It takes thought: a bot that walks straight for the goal ${fate}.`;
}
