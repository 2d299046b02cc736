import { dirname } from 'node:path';
import type { Command } from 'commander';
import { parseCommands } from '../../core/formats/commands';
import { InputError, quote } from '../../core/formats/input-error';
import { MAX_LINK, printFragment } from '../../core/formats/sharing/link';
import { printReplay } from '../../core/formats/sharing/replay-file';
import { playOf, rehearsing } from '../../core/play/shared-play';
import { finish } from '../../core/solver/work';
import { loadLevel, readChecked } from './files';
import { parseAddress } from './option-values';
import { PacksBeside } from './packs-beside';
import { DEFAULT_PORT, HOST } from './server';
import { EXIT, type Exit, type ExitStatus, type Terminal } from './terminal';

interface LinkOptions {
  moves?: string;
  game: string;
}

export function addLinkCommand(program: Command, terminal: Terminal, exit: Exit): void {
  program
    .command('link')
    .description('print a link that carries a level, a campaign or a replay')
    .argument('<file>', 'a level, campaign or replay file')
    .option('--moves <text>', 'make it a replay of these commands')
    .option('--game <url>', 'the address of the game', parseAddress, `http://${HOST}:${DEFAULT_PORT}/`)
    .action(async (path, options) => exit(await link(path, options, terminal)));
}

async function link(path: string, { moves, game }: LinkOptions, terminal: Terminal): Promise<ExitStatus> {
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
