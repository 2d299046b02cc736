import { signal } from '@preact/signals';
import type { Game } from '../../../core/play/game';
import { type Guidance, legMarks, predicamentOf, type Route } from '../../../core/play/guidance';
import { hashState } from '../../../core/sim/hash';
import { type Counsel, DETAILS, type Detail } from '../../ui/hud/counsel';
import type { Oracle } from './oracle';

/** A player who is still moving is not searched for. */
export const PAUSE_MS = 1200;

const after = (detail: Detail): Detail => DETAILS[DETAILS.indexOf(detail) + 1] ?? detail;

/** Gives hints, a little more at each asking, and says unasked when no win remains. */
export class Adviser {
  readonly counsel = signal<Counsel | undefined>(undefined);
  private position = -1;
  /** When the unasked search is due; never, once this position has had one. */
  private due = Number.POSITIVE_INFINITY;
  /** The last way that was told. A player who keeps to it is not made to wait, or sent another way. */
  private told?: { route: Route; detail: Detail };
  /** How much has been asked for while the search runs. */
  private wanted: Detail = 'verdict';

  constructor(
    private readonly game: Game,
    private readonly oracle: Oracle,
    /** The level is known to have a solution. */
    private readonly isWinnable: boolean,
  ) {}

  /** Call once a frame. */
  follow(now: number, tellsDeadEnds: boolean): void {
    this.catchUp(now);
    const { status, turn } = this.game.state;
    if (!tellsDeadEnds || now < this.due || status !== 'playing' || turn === 0) return;
    this.due = Number.POSITIVE_INFINITY;
    this.ask(false, (guidance) => {
      // A level that could never be won is not the player's doing.
      if (guidance.status === 'undo' || (guidance.status === 'hopeless' && this.isWinnable)) this.say(guidance);
    });
  }

  hint(now: number): void {
    this.catchUp(now);
    const said = this.counsel.value;
    if (this.game.state.status !== 'playing') return;
    this.due = Number.POSITIVE_INFINITY;
    if (said?.status === 'thinking') {
      this.wanted = after(this.wanted);
    } else if (said?.status === 'winnable') {
      this.tell(said, after(said.detail));
    } else if (!this.resume()) {
      this.wanted = 'verdict';
      this.counsel.value = { status: 'thinking' };
      this.ask(true, (guidance) => this.say(guidance));
    }
  }

  private catchUp(now: number): void {
    const { position } = this.game.view.foresight;
    if (position === this.position) return;
    this.position = position;
    this.due = now + PAUSE_MS;
    this.oracle.cancel();
    this.counsel.value = undefined;
  }

  private ask(isAsked: boolean, hear: (guidance: Guidance) => void): void {
    this.oracle.ask({ ...predicamentOf(this.game.history), isAsked }, (guidance) => {
      // A key may have come since the last frame.
      if (this.position === this.game.view.foresight.position) hear(guidance);
    });
  }

  private resume(): boolean {
    if (!this.told) return false;
    const { route, detail } = this.told;
    const hash = hashState(this.game.state);
    const done = route.legs.findIndex((leg) => leg.hash === hash);
    if (done >= 0) this.tell({ ...route, legs: route.legs.slice(done) }, detail);
    return done >= 0;
  }

  private say(guidance: Guidance): void {
    if (guidance.status === 'winnable') this.tell(guidance, this.wanted);
    else this.counsel.value = guidance;
  }

  private tell(route: Route, detail: Detail): void {
    const shown = route.legs.slice(0, { verdict: 0, move: 1, way: route.legs.length }[detail]);
    this.game.view.foresight.pin(legMarks(this.game.level.grid, shown));
    this.told = { route, detail };
    this.counsel.value = { ...route, detail };
  }
}
