import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../../core/formats/input-error';
import { MAX_CAMPAIGN_NAME, printCampaign } from '../../core/formats/sharing/campaign-file';
import { levelsIn } from '../../core/formats/sharing/levels-in';
import { findLevelFiles } from './find-files';
import { levelsOf } from './levels-of';
import { EXIT, type Exit, type ExitStatus, type Terminal } from './terminal';

export function addBundleCommand(program: Command, terminal: Terminal, exit: Exit): void {
  program
    .command('bundle')
    .description('print levels as one campaign file')
    .argument('<paths...>', 'level files in order, or folders to search at any depth')
    .requiredOption('--name <text>', 'the campaign’s name', parseName)
    .action(async (paths, { name }) => exit(await bundle(paths, name, terminal)));
}

function parseName(text: string): string {
  if (text.length <= MAX_CAMPAIGN_NAME) return text;
  throw new InvalidArgumentError(`A campaign’s name has at most ${MAX_CAMPAIGN_NAME} characters.`);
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
