import type { Command } from 'commander';
import { parseCommands } from '../../core/formats/commands';
import { playMoves } from '../../core/play/scenario';
import { drawMap } from './draw-map';
import { loadLevel } from './files';
import { listThings } from './list-things';
import { EXIT, type Exit, type ExitStatus, type Terminal } from './terminal';

interface RunOptions {
  moves: string;
  json?: boolean;
}

export function addRunCommand(program: Command, terminal: Terminal, exit: Exit): void {
  program
    .command('run')
    .description('play commands without a display, and draw the map')
    .argument('<level>', 'a level file')
    .requiredOption(
      '--moves <text>',
      'n e s w step, . waits, p drinks; before a direction, u uses, a swings, b bombs and c shoots',
    )
    .option('--json', 'print the outcome as one JSON object')
    .action(async (path, options) => exit(await run(path, options, terminal)));
}

async function run(path: string, { moves, json }: RunOptions, terminal: Terminal): Promise<ExitStatus> {
  let culprit = '--moves';
  try {
    const commands = parseCommands(moves);
    culprit = path;
    const played = playMoves((await loadLevel(path)).level, commands);
    for (const line of json ? [JSON.stringify(played.outcome)] : asText(played)) terminal.say(line);
    return EXIT.fine;
  } catch (error) {
    return terminal.refuse(culprit, error);
  }
}

function asText({ state, outcome }: ReturnType<typeof playMoves>): string[] {
  const { status, turn, player, hearts, events } = outcome;
  return [
    state.level.setting.name,
    ...drawMap(state),
    ...listThings(state),
    `${status}: turn ${turn}, player [${player.join(', ')}], hearts ${hearts}`,
    ...(events.length > 0 ? [`last command: ${events.join(', ')}`] : []),
  ];
}
