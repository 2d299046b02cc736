import type { LevelFile } from '../../formats/level-file';
import { type Replay, replaying } from '../../solver/replay';
import { finish } from '../../solver/work';
import { mismatches, playMoves } from '../scenario';
import { type Trail, trailing } from './trail';

export interface TestResult {
  readonly name: string;
  /** None if it passes. */
  readonly faults: readonly string[];
  readonly trail: Trail;
}

/** How a level file lives up to what it says of itself. */
export interface Checks {
  readonly tests: readonly TestResult[];
  readonly solution?: Replay;
}

export const checksOf = ({ level, tests, solution }: LevelFile): Checks => ({
  tests: tests.map(({ name, moves, expect }) => ({
    name,
    faults: mismatches(expect, playMoves(level, moves).outcome),
    trail: finish(trailing(level, moves)),
  })),
  solution: solution && finish(replaying(level, solution)),
});
