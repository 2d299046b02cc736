import { dirname } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { parseCommands } from '../../core/formats/commands';
import { InputError, quote } from '../../core/formats/input-error';
import { printCampaign } from '../../core/formats/sharing/campaign-file';
import { levelsIn } from '../../core/formats/sharing/levels-in';
import { MAX_LINK, parseLink, printFragment } from '../../core/formats/sharing/link';
import { printReplay } from '../../core/formats/sharing/replay-file';
import { playOf, rehearsing } from '../../core/play/shared-play';
import { finish } from '../../core/solver/work';
import { loadLevel, readChecked } from './files';
import { findLevelFiles } from './find-files';
import { levelsOf } from './levels-of';
import { PacksBeside } from './packs-beside';
import { EXIT, type ExitStatus, type Terminal } from './terminal';

/** Adds `link`, `unpack` and `bundle`. `home` is where `lockstep play` serves the game. */
export function addSharingCommands(
  program: Command,
  terminal: Terminal,
  home: string,
  exit: (status: ExitStatus) => void,
): void {
  program
    .command('link')
    .description('print a link that carries a level, a campaign or a replay')
    .argument('<file>', 'a level, campaign or replay file')
    .option('--moves <text>', 'make it a replay of these commands')
    .option('--game <url>', 'the address of the game', parseAddress, home)
    .action(async (path, options) => exit(await link(path, options, terminal)));

  program
    .command('unpack')
    .description('print the file that a link carries')
    .argument('<link>', 'the link, in quotes')
    .action((text) => exit(unpack(text, terminal)));

  program
    .command('bundle')
    .description('print levels as one campaign file')
    .argument('<paths...>', 'level files in order, or folders to search at any depth')
    .requiredOption('--name <text>', 'the campaign’s name')
    .action(async (paths, { name }) => exit(await bundle(paths, name, terminal)));
}

function parseAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).href.split('#')[0];
  throw new InvalidArgumentError('Give an address that begins with http:// or https://.');
}

async function link(
  path: string,
  { moves, game }: { moves?: string; game: string },
  terminal: Terminal,
): Promise<ExitStatus> {
  let culprit = '--moves';
  try {
    const commands = moves === undefined ? undefined : parseCommands(moves);
    culprit = path;
    const packs = new PacksBeside(dirname(path));
    let text = await readChecked(path, packs);
    if (commands) {
      const { history } = finish(rehearsing((await loadLevel(path, text)).level, { moves: commands }));
      text = printReplay(playOf(history), text);
    }
    const fragment = printFragment(text);
    if (!fragment)
      throw new InputError(
        `it is too long for a link, which holds ${MAX_LINK.toLocaleString('en')} characters; send the file`,
      );
    terminal.say(game + fragment);
    for (const name of packs.own) terminal.warn(`the link does not hold the pack ${quote(name)}; send that as well`);
    return EXIT.fine;
  } catch (error) {
    return terminal.refuse(culprit, error);
  }
}

function unpack(link: string, terminal: Terminal): ExitStatus {
  try {
    const text = parseLink(link);
    if (text === undefined) throw new InputError('it has no #level, #campaign or #replay; put it in quotes');
    terminal.sayFile(text);
    return EXIT.fine;
  } catch (error) {
    return terminal.refuse('the link', error);
  }
}

async function bundle(paths: readonly string[], name: string, terminal: Terminal): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.fine;
  const refuse = (path: string, error: unknown): void => {
    status = terminal.refuse(path, error);
  };
  const texts: string[] = [];
  for (const { text, load } of levelsOf(findLevelFiles(paths, refuse), refuse)) if (await load()) texts.push(text);
  if (status !== EXIT.fine) return status;
  try {
    if (texts.length === 0) throw new InputError('no level files found');
    const campaign = printCampaign(name, texts);
    // It may be past a limit that none of its levels is.
    levelsIn(campaign);
    terminal.sayFile(campaign);
    return EXIT.fine;
  } catch (error) {
    return terminal.refuse(paths.join(', '), error);
  }
}
