import { STEPS, type Step } from '../../../core/control/actions';
import { WAIT } from '../../../core/sim/command';
import { type Direction, eighthsOf, isWithinView, rotate } from '../../../core/sim/direction';
import type { Cell } from '../../../core/sim/grid';
import type { State } from '../../../core/sim/state';
import type { Foresight } from '../../../core/view/foresight/foresight';
import type { Harm } from '../../../core/view/foresight/harm';
import { culpritOf } from './fate';

/** What will cost a heart if the player stays, or else lies out of view and will if they step. */
export interface Threat {
  readonly name: string;
  readonly deed: 'strikes' | 'fires' | 'explodes' | 'opens';
  /** Eighths clockwise from the way that the player faces; none for what lies at their feet. */
  readonly side?: number;
  /** The waits until it does. */
  readonly turns: number;
  /** The steps that it punishes, if it spares a wait. */
  readonly steps?: readonly Step[];
}

const DEEDS: Partial<Record<Harm['cause'], Threat['deed']>> = { shot: 'fires', blast: 'explodes', drop: 'opens' };

/** The most pressing come first. */
export function threatsIn(state: State, foresight: Foresight, facing: Direction): Threat[] {
  if (foresight.depth === 'none') return [];
  const { level, grid, player, fuses } = state;
  const sideOf = (cell: Cell): number | undefined =>
    cell === player ? undefined : (eighthsOf(grid.toward(player, cell)) - eighthsOf(facing)) & 7;
  const threatOf = (harm: Harm): Threat => ({
    name: culpritOf(level, harm),
    deed: DEEDS[harm.cause] ?? 'strikes',
    side: sideOf(harm.from),
    turns: 1,
  });
  const bombs = foresight.marks.flatMap(({ countdown: turns = 0, x, y }): Threat[] =>
    turns > 1 && grid.cell(Math.floor(x), Math.floor(y)) === player
      ? [{ name: 'bomb', deed: 'explodes', side: sideOf(fuses.get(turns - 1)), turns }]
      : [],
  );
  const ambushes = new Map<number, Threat>();
  for (const step of Object.keys(STEPS) as Step[]) {
    for (const harm of foresight.of({ verb: 'step', direction: rotate(facing, STEPS[step]) }).harms) {
      if (harm.creature === undefined || isWithinView(facing, grid.toward(player, harm.from))) continue;
      ambushes.set(harm.creature, { ...threatOf(harm), steps: [...(ambushes.get(harm.creature)?.steps ?? []), step] });
    }
  }
  const { harms } = foresight.of(WAIT);
  for (const { creature = -1 } of harms) ambushes.delete(creature);
  return [...harms.map(threatOf), ...bombs, ...ambushes.values()];
}
