import type { Command } from '../sim/command';
import type { State } from '../sim/state';
import { copyOf } from '../sim/step';
import { Agenda } from './agenda';
import { IntList } from './int-list';
import { Novelty } from './novelty';
import { type Plan, planToWin } from './plan';
import { Positions } from './positions';
import { Pushes } from './pushes';
import { HOPELESS } from './target';
import { Trial } from './trial';

export type Verdict =
  | { readonly status: 'solved'; readonly moves: Command[]; readonly optimal: boolean }
  | { readonly status: 'unsolvable' }
  | { readonly status: 'unknown' };

export interface SearchOptions {
  /** Any way will do, and not only the shortest. */
  readonly isFast?: boolean;
  /** A way may cost hearts, though not the last. */
  readonly mayBeHurt?: boolean;
  /** About the most that its tables may take. Past that it answers `unknown`. */
  readonly maxBytes?: number;
  /** By default, to win. It is given the search's own copy of the state. */
  readonly plan?: (state: State) => Plan;
}

const DEFAULT_MAX_BYTES = 512 * 1024 * 1024;
/** The agenda keeps a place for every priority up to the highest. */
const LAST_PRIORITY = 1 << 21;
/** Besides its words: a position's parent, move, turns, estimate and waste, and its place on the agenda. */
const BYTES_A_POSITION = 32;

/**
 * A best-first search in which the real `step` makes every successor. The exact mode is A*. The fast one orders by
 * novelty and nearness; it drops nothing, so it too can prove that there is no way. It is run a number of positions at
 * a time, and has no clock.
 */
export class Search {
  private verdict?: Verdict;
  private readonly state: State;
  private readonly plan: Plan;
  private readonly trial: Trial;
  private readonly positions: Positions;
  private readonly novelty?: Novelty;
  private readonly agenda = new Agenda();
  /** By position. */
  private readonly parents = new IntList();
  private readonly moves = new IntList();
  private readonly turns = new IntList();
  private readonly estimates = new IntList();
  private parent = 0;
  private readonly visit = (move: number, turns: number): void =>
    this.arrive(move, this.turns.items[this.parent] + turns);

  /** The state is copied, and left as it is. */
  constructor(
    from: Pick<State, 'level' | 'words'>,
    private readonly options: SearchOptions = {},
  ) {
    this.state = copyOf(from);
    this.plan = (options.plan ?? planToWin)(this.state);
    this.trial = new Trial(this.state, options.mayBeHurt ?? false);
    this.positions = new Positions(this.state);
    if (options.isFast && !(this.plan.moves instanceof Pushes)) this.novelty = new Novelty(this.state, this.positions);
    this.record(0, 0);
    this.schedule(0);
  }

  /** The distinct positions met, and the turns played to meet them. */
  get tally(): { positions: number; steps: number } {
    return { positions: this.positions.count, steps: this.trial.steps };
  }

  /** Goes on until it has played about so many more turns. Returns nothing if it has not finished. */
  run(steps: number): Verdict | undefined {
    const { maxBytes = DEFAULT_MAX_BYTES } = this.options;
    const until = this.trial.steps + steps;
    while (!this.verdict && this.trial.steps < until) {
      if (this.agenda.size === 0) this.verdict = { status: 'unsolvable' };
      else if (this.isFull(maxBytes)) this.verdict = { status: 'unknown' };
      else this.expand(this.agenda.take());
    }
    return this.verdict;
  }

  /** Growing a table takes room for the old one and the new. */
  private isFull(maxBytes: number): boolean {
    const { positions } = this;
    return 2 * (positions.bytes + positions.count * BYTES_A_POSITION) > maxBytes;
  }

  private expand(position: number): void {
    const { state, options } = this;
    // A shorter way here was found after this entry was made.
    if (!options.isFast && this.agenda.priority > this.turns.items[position] + this.estimates.items[position]) return;
    this.positions.restore(position);
    if (this.plan.target.isMet(state)) {
      this.verdict = { status: 'solved', moves: this.wayTo(position), optimal: !options.isFast };
      return;
    }
    this.parent = position;
    this.plan.moves.tryAll(this.trial, this.visit);
  }

  private arrive(move: number, turns: number): void {
    const known = this.positions.count;
    const position = this.positions.identify(this.trial.deltas);
    if (position === known) this.record(move, turns);
    else if (turns >= this.turns.items[position]) return;
    else {
      this.parents.items[position] = this.parent;
      this.moves.items[position] = move;
      this.turns.items[position] = turns;
      if (this.options.isFast) return;
    }
    this.schedule(position);
  }

  private record(move: number, turns: number): void {
    const { state } = this;
    const { target } = this.plan;
    this.parents.push(this.parent);
    this.moves.push(move);
    this.turns.push(turns);
    this.estimates.push(target.isMet(state) ? 0 : state.status === 'playing' ? target.estimate(state) : HOPELESS);
  }

  private schedule(position: number): void {
    const [turns, estimate] = [this.turns.items[position], this.estimates.items[position]];
    if (estimate === HOPELESS) return;
    this.agenda.add(position, this.options.isFast ? Math.min(LAST_PRIORITY, this.promise(position)) : turns + estimate);
  }

  private promise(position: number): number {
    const { state } = this;
    const { target } = this.plan;
    if (target.isMet(state)) return 0;
    const distance = target.hunch?.(state, this.estimates.items[position]) ?? this.estimates.items[position];
    return distance + (this.novelty?.visit(position, this.parent) ?? 0) + (this.turns.items[position] >> 1);
  }

  private wayTo(end: number): Command[] {
    const legs: Command[][] = [];
    for (let position = end; position !== 0; position = this.parents.items[position]) {
      this.positions.restore(this.parents.items[position]);
      legs.push(this.plan.moves.commandsOf(this.state, this.moves.items[position]));
    }
    return legs.reverse().flat();
  }
}
