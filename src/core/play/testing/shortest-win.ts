import { COMMANDS } from '../../sim/command';
import { hashState } from '../../sim/hash';
import type { Level } from '../../sim/level';
import type { State } from '../../sim/state';
import { begin, step } from '../../sim/step';

/** The fewest commands that win, or infinity. It tries every state, so it is only for small levels. */
export function shortestWin(level: Level): number {
  const state = begin(level);
  const probe = begin(level);
  const period = Math.max(1, ...level.creatures.map(({ mover }) => mover?.period ?? 1));
  const seen = new Set([hashState(state)]);
  const queue = [{ fromStart: state.deltaTo(probe), length: 0 }];
  for (const { fromStart, length } of queue) {
    probe.flip(fromStart);
    for (const command of COMMANDS) {
      const { delta } = step(probe, command);
      if (probe.status === 'won') return length + 1;
      if (delta.length > 0 && probe.status === 'playing') {
        const key = timelessHash(probe, period);
        if (!seen.has(key)) queue.push({ fromStart: state.deltaTo(probe), length: length + 1 });
        seen.add(key);
      }
      probe.flip(delta);
    }
    probe.flip(fromStart);
  }
  return Number.POSITIVE_INFINITY;
}

function timelessHash(state: State, period: number): string {
  state.turn %= period;
  const hash = hashState(state);
  state.flip(state.takeDelta());
  return hash;
}
