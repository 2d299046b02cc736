import { playMoves } from '../../core/play/scenario';
import type { Command } from '../../core/sim/command';
import type { Level } from '../../core/sim/level';
import { drawMap } from './draw';
import { loadLevel } from './files';
import { listThings } from './list';
import { EXIT, type ExitStatus, type Terminal } from './terminal';

export interface RunOptions {
  moves: readonly Command[];
  json?: boolean;
}

export async function run(path: string, options: RunOptions, terminal: Terminal): Promise<ExitStatus> {
  try {
    const { level } = await loadLevel(path);
    for (const line of linesFor(level, options)) terminal.say(line);
    return EXIT.fine;
  } catch (error) {
    return terminal.refuse(path, error);
  }
}

function linesFor(level: Level, { moves, json }: RunOptions): string[] {
  const { state, outcome } = playMoves(level, moves);
  if (json) return [JSON.stringify(outcome)];
  const { status, turn, player, hearts, events } = outcome;
  return [
    level.setting.name,
    ...drawMap(state),
    ...listThings(state),
    `${status}: turn ${turn}, player [${player.join(', ')}], hearts ${hearts}`,
    ...(events.length > 0 ? [`last command: ${events.join(', ')}`] : []),
  ];
}
