import { parseCommands } from '../../formats/commands';
import { readLevel } from '../../formats/level-file';
import { Game } from '../../play/game';

const FRAME_MS = 10;

/** Plays a level, and watches its view frame by frame. */
export function watch(file) {
  const game = new Game(readLevel(file).level);
  let now = 0;
  const viewer = {
    game,
    view: game.view,
    /** Each with the time since the last command. */
    cues: [],
    since: 0,
    pass(ms) {
      for (const end = now + ms; now < end; ) {
        now += FRAME_MS;
        viewer.since += FRAME_MS;
        viewer.cues.push(...game.view.advance(now, 0).map((cue) => ({ ...cue, after: viewer.since })));
      }
      return viewer;
    },
    play(command) {
      viewer.since = 0;
      game.play(typeof command === 'string' ? parseCommands(command)[0] : command, 0, now);
      return viewer;
    },
    undo() {
      game.undo(now);
      return viewer;
    },
    figures: (model) => game.view.figures.filter((figure) => figure.model === model),
    props: (model) => game.view.props.filter((piece) => piece.model === model),
    kinds: () => viewer.cues.map(({ kind }) => kind),
  };
  return viewer.pass(500);
}

/** A passage that runs north from the player, who is on its seventh cell. */
export const passage = (things = [], keys = {}) =>
  watch({ map: '.\n.\n.\n.\n.\n.\n@', weapons: ['sword', 'bombs', 'crossbow'], hearts: 9, things, ...keys });
