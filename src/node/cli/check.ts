import type { Command } from 'commander';
import { counted } from '../../core/content/counted';
import { InputError } from '../../core/formats/input-error';
import type { LevelFile } from '../../core/formats/level-file';
import { lacksExit, whyNoWin } from '../../core/solver/proof';
import { replaying } from '../../core/solver/replay';
import type { KnownWin } from '../../core/solver/role';
import type { Deadline } from './deadline';
import { findLevelFiles } from './find-files';
import { levelsOf } from './levels-of';
import { parseSeconds, parseTimeLimit } from './option-values';
import { DEFAULT_SECONDS, deadlineFor, prove, whyUnknown } from './proof';
import { review } from './review';
import { EXIT, type Exit, type ExitStatus, type Terminal } from './terminal';

interface CheckOptions {
  /** Both are seconds for each level: to prove it, and to review it. */
  seconds: number;
  review?: number;
}

/** Unless told, the reviews share this, so that one level gets a close look and a folder is still quick. */
const REVIEW_SECONDS = 5;
const LEAST_REVIEW_SECONDS = 0.05;
const FAST_SHARE = 0.6;

interface Finding {
  readonly text: string;
  readonly win?: KnownWin;
}

export function addCheckCommand(program: Command, terminal: Terminal, exit: Exit): void {
  program
    .command('check')
    .description('prove that levels can be won with no heart lost, and review them')
    .argument('<paths...>', 'level files, or folders to search at any depth')
    .option('--seconds <n>', 'how long to spend proving each level', parseTimeLimit, DEFAULT_SECONDS)
    .option('--review <n>', 'seconds for par, the bot and spare pieces in each level (default: 5 in all)', parseSeconds)
    .action(async (paths, options) => exit(await check(paths, options, terminal)));
}

/** A bad file is reported and the rest are still checked. */
async function check(paths: readonly string[], options: CheckOptions, terminal: Terminal): Promise<ExitStatus> {
  let [proved, failed, refused] = [0, 0, 0];
  const refuse = (path: string, error: unknown): void => {
    terminal.refuse(path, error);
    refused++;
  };
  const files = findLevelFiles(paths, refuse);
  if (files.length + refused === 0) refuse(paths.join(', '), new InputError('no level files found'));

  for (const { label, among, load } of levelsOf(files, refuse)) {
    const deadline = deadlineFor(label, options.seconds, terminal);
    const file = await load();
    if (!file) continue;
    const { text, win } = findWin(file, deadline, options.seconds);
    terminal.say(`${win ? 'ok' : 'FAIL'} ${label}: ${text}`);
    if (win) proved++;
    else failed++;
    const reviewSeconds = options.review ?? Math.max(LEAST_REVIEW_SECONDS, REVIEW_SECONDS / files.length / among);
    if (!win || reviewSeconds === 0) continue;
    for (const line of review(file.level, win, deadlineFor(label, reviewSeconds, terminal))) terminal.say(`  ${line}`);
  }

  if (proved + failed > 0) terminal.say(`${proved} proved, ${failed + refused} failed`);
  if (refused > 0) return EXIT.badInput;
  return failed > 0 ? EXIT.failed : EXIT.fine;
}

function findWin({ level, solution }: LevelFile, deadline: Deadline, seconds: number): Finding {
  if (solution && !lacksExit(level)) {
    const replay = deadline.run(replaying(level, solution));
    if (!replay) return { text: `unknown: its solution could not be played within ${seconds} s` };
    const { status, turns, hurtOn } = replay;
    if (hurtOn !== undefined) return { text: `its solution loses a heart on turn ${hurtOn}` };
    if (status !== 'won') return { text: `its solution has not won after ${counted(turns, 'turn')}` };
    return { text: `won by its solution in ${counted(turns, 'turn')}`, win: { moves: solution, optimal: false } };
  }
  const fast = prove(level, { isFast: true }, deadline.share(FAST_SHARE));
  const answer = fast.status === 'unknown' ? prove(level, {}, deadline) : fast;
  if (answer.status === 'solved')
    return { text: `won by search in ${counted(answer.moves.length, 'turn')}`, win: answer };
  if (answer.status === 'unsolvable') return { text: whyNoWin(level) };
  return { text: `unknown: ${whyUnknown(answer, seconds)}; give it a "solution:"` };
}
