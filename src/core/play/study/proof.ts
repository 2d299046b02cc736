import type { Command } from '../../sim/command';
import type { Level } from '../../sim/level';
import { type BotRun, botPlaying } from '../../solver/bot';
import { proving, whyNoWin } from '../../solver/proof';
import { isCleanWin, replaying } from '../../solver/replay';
import type { Work } from '../../solver/work';
import { type Trail, trailing } from './trail';

export interface Win extends Trail {
  readonly status: 'won';
  /** No fewer turns would do. */
  readonly optimal: boolean;
}

/** Whether a level can be won without losing a heart. */
type Proof =
  | Win
  | { readonly status: 'unwinnable'; readonly reason: string }
  | { readonly status: 'unknown'; readonly lacked: 'time' | 'memory' };

export interface Findings {
  readonly proof?: Proof;
  readonly bot?: Omit<BotRun, 'moves'> & { readonly turns: number };
}

export interface Means {
  /** Runs a job for a share of the time that is left. Gives nothing if that is not enough. */
  run<Result>(work: Work<Result>, share: number): Promise<Result | undefined>;
  readonly maxBytes: number;
  /** Ways that may win, such as the level's own solution. */
  readonly leads: readonly (readonly Command[])[];
}

/** Gives all that is known of a level, again each time that it has learnt more. */
export async function* studying(level: Level, means: Means): AsyncGenerator<Findings> {
  const { run, maxBytes, leads } = means;
  const winBy = async (moves: readonly Command[], optimal: boolean): Promise<Proof> => {
    const trail = await run(trailing(level, moves), 1);
    return trail ? { status: 'won', optimal, ...trail } : { status: 'unknown', lacked: 'time' };
  };
  const search = async (isFast: boolean): Promise<Proof> => {
    const verdict = await run(proving(level, { isFast, maxBytes }), isFast ? 0.5 : 0.9);
    if (verdict?.status === 'solved') return winBy(verdict.moves, verdict.optimal);
    if (verdict?.status !== 'unsolvable') return { status: 'unknown', lacked: verdict ? 'memory' : 'time' };
    const hurt =
      level.hearts > 1 ? await run(proving(level, { isFast: true, mayBeHurt: true, maxBytes }), 0.5) : verdict;
    const reason =
      hurt?.status === 'solved'
        ? 'it can be won only by losing hearts'
        : whyNoWin(level, hurt?.status === 'unsolvable');
    return { status: 'unwinnable', reason };
  };

  let proof: Proof | undefined;
  for (const lead of leads.toSorted((a, b) => a.length - b.length)) {
    const replay = proof ? undefined : await run(replaying(level, lead), 0.25);
    if (replay && isCleanWin(replay)) proof = await winBy(lead, false);
  }
  proof ??= await search(true);
  if (proof.status !== 'unknown') yield { proof };
  if (proof.status === 'unwinnable') return;

  const played = await run(botPlaying(level), 0.1);
  const bot = played && { outcome: played.outcome, isHurt: played.isHurt, turns: played.moves.length };
  const isBotBetter =
    bot?.outcome === 'won' && !bot.isHurt && (proof.status !== 'won' || bot.turns < proof.moves.length);
  if (played && isBotBetter) proof = await winBy(played.moves, false);
  if (proof.status === 'won') yield { proof, bot };

  const exact = await search(false);
  yield { proof: exact.status === 'unknown' && proof.status === 'won' ? proof : exact, bot };
}
