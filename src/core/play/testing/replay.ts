import type { Command } from '../../sim/command';
import type { EventOf, GameEvent } from '../../sim/events';
import type { Level } from '../../sim/level';
import { begin, step } from '../../sim/step';

/** Plays a solution, and keeps all that happened for questioning. */
export function replay(level: Level, solution: readonly Command[]) {
  const state = begin(level);
  const turns = solution.map((command) => step(state, command).events);
  const events = turns.flat();
  const all = <Kind extends GameEvent['kind']>(kind: Kind) =>
    events.filter((event): event is EventOf<Kind> => event.kind === kind);
  const kindOf = ({ creature }: { creature?: number }) =>
    creature === undefined ? undefined : level.creatures[creature].kind.name;
  const deaths = all('death').map((death) => `${kindOf(death)} by ${death.cause}`);
  return { level, solution, state, turns, events, all, kindOf, deaths };
}

export type Replay = ReturnType<typeof replay>;
