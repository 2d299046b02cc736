import { parseCommands } from '../../../core/formats/commands';
import { readLevel } from '../../../core/formats/level-file';
import { Game } from '../../../core/play/game';
import { Readings } from '../hud/readings';

export const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

/** A game with the HUD's readings of it, a frame at a time. */
export function watch(level) {
  const game = new Game(readLevel(level).level);
  const readings = new Readings(game);
  let now = 0;
  const frame = (facing) => {
    now += 1000;
    readings.follow(facing, facing * 90, game.view.advance(now, facing), true);
  };
  const play = (moves, facing) => {
    for (const command of parseCommands(moves)) {
      readings.witness(command, game.play(command, facing, now));
      frame(facing);
    }
  };
  return { game, readings, frame, play };
}
