import { isFoe } from '../sim/kind';
import type { State } from '../sim/state';
import { Charts } from './charts';
import { foeCells } from './landmarks';
import { RelaxedMap } from './relaxed-map';
import { HOPELESS } from './target';

/** What a foe, and each wound that it can still take, seem to cost in turns. */
const FOE_TURNS = 20;
const WOUND_TURNS = 6;
const MOST_WOUNDS = 9;

/** Leads the fast search from foe to foe. */
export class Hunt {
  private readonly map: RelaxedMap;
  /** For each set of living foes, the walks to where they stood when it was first met. Those that move come anyway. */
  private readonly walks: Charts;
  /** Young are left out, or each birth would draw a new chart. */
  private readonly foes: number[];

  constructor(state: State) {
    this.map = new RelaxedMap(state);
    this.walks = new Charts(state.grid);
    this.foes = state.level.creatures.flatMap(({ kind, ordinal }, i) => (ordinal === 0 && isFoe(kind) ? i : []));
  }

  hunch(state: State, toExit: number): number {
    const { level, bodies, player } = state;
    if (bodies.census.foes === 0) return toExit;
    const living = this.foes.filter((foe) => bodies.isPresent(foe));
    let effort = bodies.census.foes * WOUND_TURNS;
    for (const foe of living) {
      effort += FOE_TURNS + WOUND_TURNS * Math.min(MOST_WOUNDS, level.creatures[foe].health - bodies.woundsOf(foe));
    }
    const toFoe = this.walks.get(living, () => this.map.walksTo(foeCells(state)))[player];
    return effort + (toFoe === HOPELESS ? toExit : toFoe);
  }
}
