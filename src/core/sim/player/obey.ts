import type { Command } from '../command';
import type { Refusal } from '../events';
import type { Proceedings } from '../proceedings';
import { use } from './use';
import { walk } from './walk';
import { shoot, swing, throwBomb } from './weapons';

export const POTION_HEARTS = 2;

const AIMED = { step: walk, use, sword: swing, bomb: throwBomb, crossbow: shoot };
const UNAIMED = { wait, drink };

/** Does the player's command. If it cannot be done, changes nothing and returns why. */
export function obey(turn: Proceedings, command: Command): Refusal | undefined {
  if (turn.state.status !== 'playing') return 'over';
  const refusal = 'direction' in command ? AIMED[command.verb](turn, command.direction) : UNAIMED[command.verb](turn);
  if (!refusal) turn.state.isRecovering = command.verb === 'sword';
  return refusal;
}

function wait({ events }: Proceedings): undefined {
  events.push({ kind: 'wait' });
}

function drink({ state, events }: Proceedings): Refusal | undefined {
  if (state.count('potions') === 0) return 'empty';
  if (state.hearts === state.level.hearts) return 'unhurt';
  state.gain('potions', -1);
  state.hearts = Math.min(state.level.hearts, state.hearts + POTION_HEARTS);
  events.push({ kind: 'drink' });
}
