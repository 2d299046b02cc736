import { type Command, WAIT } from '../../sim/command';
import { AHEAD_FIRST, type Direction, rotate } from '../../sim/direction';
import type { GameEvent } from '../../sim/events';
import type { State } from '../../sim/state';
import { foresee } from '../../sim/step';
import type { Report } from './scout';
import { commandFor, DEEDS } from './tolls';

/** Every command, the most needed first: the wait, the steps, and then what a key would do without a turn of the head. */
export function byNeed(facing: Direction): Command[] {
  const ways = AHEAD_FIRST.map((quarters) => rotate(facing, quarters));
  const steps = ways.map((direction) => ({ verb: 'step' as const, direction }));
  return [...new Set([WAIT, ...steps, ...ways.flatMap((way) => DEEDS.map((deed) => commandFor(deed, way)))])];
}

const keyOf = (command: Command): string => ('direction' in command ? command.verb + command.direction : command.verb);

/** The commands that have been tried from one position, and what each did. */
export class Trials {
  private readonly done = new Map<string, readonly GameEvent[]>();

  constructor(private readonly state: State) {}

  eventsOf(command: Command): readonly GameEvent[] | undefined {
    return this.done.get(keyOf(command));
  }

  /** Plays a whole turn, unless that has been done. */
  run(command: Command): readonly GameEvent[] {
    const events = this.eventsOf(command) ?? foresee(this.state, command);
    this.record({ command, events });
    return events;
  }

  record({ command, events }: Report): void {
    this.done.set(keyOf(command), events);
  }
}
