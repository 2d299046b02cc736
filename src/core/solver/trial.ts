import type { Command } from '../sim/command';
import { costsHeart } from '../sim/events';
import type { Cell } from '../sim/grid';
import type { Delta } from '../sim/memory';
import { PLAYER_SLOT, type State } from '../sim/state';
import { step, type Turn, wasRefused } from '../sim/step';

/** Commands tried on a state, to be taken back in turn. */
export class Trial {
  readonly deltas: Delta[] = [];
  steps = 0;
  private readonly leap = Int32Array.of(PLAYER_SLOT, 0);

  constructor(
    readonly state: State,
    private readonly mayBeHurt: boolean,
  ) {}

  /** Plays a command. One that is refused or costs too much is taken back at once, and gives nothing. */
  play(command: Command): Turn | undefined {
    const turn = step(this.state, command);
    this.steps++;
    if (wasRefused(turn)) return undefined;
    this.deltas.push(turn.delta);
    if (this.mayBeHurt ? this.state.status !== 'lost' : !turn.events.some(costsHeart)) return turn;
    this.takeBack();
    return undefined;
  }

  /** Stands for a walk that changes nothing else. */
  placePlayer(cell: Cell): void {
    this.leap[1] = this.state.player ^ cell;
    this.state.flip(this.leap);
    this.deltas.push(this.leap);
  }

  takeBack(): void {
    this.state.flip(this.deltas.pop() as Delta);
  }
}
