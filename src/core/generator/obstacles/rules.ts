import { FOES } from './foes';
import { GATES } from './gates';
import type { Rule } from './rule';
import { TREASURES } from './treasures';

/** Every obstacle that is paid for from a floor's budget. */
export const RULES: readonly Rule[] = [...FOES, ...GATES, ...TREASURES];
