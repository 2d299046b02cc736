import type { Guide } from '../control/guide';
import type { Command } from '../sim/command';
import type { Direction } from '../sim/direction';
import { costsHeart } from '../sim/events';
import type { Cell } from '../sim/grid';
import { isFoe } from '../sim/kind';
import { wholeOf } from '../sim/level';
import { CRATE, shutBit } from '../sim/tile';
import { nameOfWhole } from './faced';
import type { Game } from './game';

export type Halt =
  | { readonly why: 'arrived' | 'danger' | 'blocked' | 'interrupted' }
  | { readonly why: 'seen' | 'woken'; readonly creature: string };

/** A walk along a route, by real commands, that gives up at the first sign of trouble. */
export class Travel implements Guide {
  private standing: Cell;
  /** For each foe perceived at the last step, whether it slept. */
  private foes: Map<number, boolean>;

  constructor(
    private readonly game: Game,
    /** The cells still to be stepped onto. */
    readonly ahead: Cell[],
    private readonly onHalt: (halt: Halt) => void,
  ) {
    this.standing = game.state.player;
    this.foes = this.perceivedFoes();
  }

  /** What the last step brought into sight must be known before the next. */
  get isReady(): boolean {
    return this.game.view.isAbreast;
  }

  next(): Command | undefined {
    const outcome = this.choose();
    if ('verb' in outcome) return outcome;
    this.onHalt(outcome);
    return undefined;
  }

  interrupt(): void {
    this.onHalt({ why: 'interrupted' });
  }

  private choose(): Command | Halt {
    const { state } = this.game;
    const { grid, tiles, player } = state;
    const alarm = this.lookForFoes();
    if (alarm) return alarm;
    // The last cell may be a teleporter, which leaves the player elsewhere.
    if (player === this.ahead[0] || (this.ahead.length === 1 && state.level.teleporters.get(this.ahead[0]) === player))
      this.standing = this.ahead.shift() as Cell;
    if (this.ahead.length === 0) return { why: 'arrived' };
    const [cell] = this.ahead;
    if (player !== this.standing || tiles[cell] & CRATE) return { why: 'blocked' };
    const direction = grid.toward(player, cell) as Direction;
    const command: Command = { verb: tiles[player] & shutBit(direction) ? 'use' : 'step', direction };
    const events = this.game.view.foresight.settle(command);
    if (events.some(costsHeart)) return { why: 'danger' };
    const isOpened = events.some((event) => event.kind === 'door' && event.open);
    const isVain = events.some(({ kind }) => kind === 'refused' || kind === 'unlock');
    return isVain || (command.verb === 'use' && !isOpened) ? { why: 'blocked' } : command;
  }

  private lookForFoes(): Halt | undefined {
    const before = this.foes;
    this.foes = this.perceivedFoes();
    for (const [foe, isAsleep] of this.foes) {
      const creature = nameOfWhole(this.game.level, foe);
      if (!before.has(foe)) return { why: 'seen', creature };
      if (before.get(foe) && !isAsleep) return { why: 'woken', creature };
    }
    return undefined;
  }

  private perceivedFoes(): Map<number, boolean> {
    const { level, state, view } = this.game;
    const wholes = [...view.knowledge.present].map((creature) => wholeOf(level, creature));
    const foes = wholes.filter((creature) => isFoe(level.creatures[creature].kind));
    return new Map(foes.map((foe) => [foe, state.bodies.isAsleep(foe)]));
  }
}
