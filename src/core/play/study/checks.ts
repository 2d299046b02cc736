import type { LevelFile } from '../../formats/level-file';
import { type Replay, replaying } from '../../solver/replay';
import { finish } from '../../solver/work';
import { runTests } from '../scenario';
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

export function checksOf(file: LevelFile): Checks {
  const { level, tests, solution } = file;
  return {
    tests: runTests(file).map((result, index) => ({ ...result, trail: finish(trailing(level, tests[index].moves)) })),
    solution: solution && finish(replaying(level, solution)),
  };
}
