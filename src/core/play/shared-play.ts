import { InputError } from '../formats/input-error';
import type { Play } from '../formats/sharing/replay-file';
import { hashState } from '../sim/hash';
import type { Level } from '../sim/level';
import type { Work } from '../solver/work';
import { History } from './history';

/** Each turn keeps its delta, and a short file can hold a long play among thousands of creatures. */
const MAX_REPLAY_MEMORY = 128 * 1024 * 1024;

/** The play since the last restart. */
export const playOf = ({ attempt, commands, state }: History): Play => ({
  moves: commands,
  facings: attempt.map(({ facing }) => facing),
  hash: hashState(state),
});

export interface Rehearsal {
  readonly history: History;
  /** Whether it ends as it did for its player, as far as the file tells. */
  readonly isFaithful: boolean;
}

/** Plays a replay's commands by today's rules. With no facings, the player looks the way that they act. */
export function* rehearsing(level: Level, { moves, facings, hash }: Play, room = MAX_REPLAY_MEMORY): Work<Rehearsal> {
  const history = new History(level);
  let { facing } = level.setting;
  let spent = 0;
  for (const [index, command] of moves.entries()) {
    facing = facings?.[index] ?? ('direction' in command ? command.direction : facing);
    spent += history.play(command, facing).delta.length * Int32Array.BYTES_PER_ELEMENT;
    if (spent > room)
      throw new InputError(`its turns take more than the limit of ${MAX_REPLAY_MEMORY / 1024 / 1024} MB`);
    yield index;
  }
  return { history, isFaithful: hash === undefined || hash === hashState(history.state) };
}
