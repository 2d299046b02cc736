import type { Command } from '../sim/command';
import type { Delta } from '../sim/memory';
import type { State } from '../sim/state';
import { step, type Turn } from '../sim/step';

/**
 * A recorded turn with its events, for showing it again; or nothing if the rules would now play it otherwise.
 * The state must be as it was before that turn, and is left so.
 */
export function reenact(state: State, command: Command, recorded: Delta): Turn | undefined {
  const turn = step(state, command);
  state.flip(turn.delta);
  const differences = new Map<number, number>();
  for (const delta of [turn.delta, recorded]) {
    for (let i = 0; i < delta.length; i += 2)
      differences.set(delta[i], (differences.get(delta[i]) ?? 0) ^ delta[i + 1]);
  }
  return [...differences.values()].every((bits) => bits === 0) ? turn : undefined;
}
