import { nameOfWhole } from '../../../core/play/faced';
import type { Level } from '../../../core/sim/level';
import type { Harm } from '../../../core/view/foresight/harm';
import { withArticle } from '../words';

const FATES: Partial<Record<Harm['cause'], string>> = {
  strike: 'Struck down',
  drop: 'You fell through a trapdoor',
  blast: 'Caught in a blast',
  spikes: 'Impaled on spikes',
  hook: 'Hooked',
  shot: 'Shot',
};
const TRAPS: Partial<Record<Harm['cause'], string>> = { drop: 'trapdoor', blast: 'bomb' };

/** The creature or the trap behind a blow. */
export const culpritOf = (level: Level, { cause, creature }: Harm): string =>
  creature === undefined ? (TRAPS[cause] ?? cause) : nameOfWhole(level, creature);

/** How a blow that took the last heart is told. */
export const fateOf = (level: Level, harm: Harm): string =>
  `${FATES[harm.cause]}${harm.creature === undefined ? '' : ` by ${withArticle(culpritOf(level, harm))}`}`;
