import type { ComponentType } from 'preact';
import { SolverBadge, SolverPane } from '../solver/solver-pane';
import { TestsBadge, TestsPane } from '../tests/tests-pane';
import { TextPane } from '../text/text-pane';
import { CellProperties } from './cell-properties';
import { LevelProperties } from './level-properties';
import { Problems, ProblemsBadge } from './problems';

export interface Tab {
  readonly name: string;
  /** Mounted only while its tab is open. It fills the panel, which scrolls. */
  readonly Pane: ComponentType;
  /** Shown after the name. */
  readonly Badge?: ComponentType;
  /** The panel takes room from the plan. */
  readonly isWide?: boolean;
}

export const TABS: readonly Tab[] = [
  { name: 'Cell', Pane: CellProperties },
  { name: 'Level', Pane: LevelProperties },
  { name: 'Problems', Pane: Problems, Badge: ProblemsBadge },
  { name: 'Solver', Pane: SolverPane, Badge: SolverBadge },
  { name: 'Tests', Pane: TestsPane, Badge: TestsBadge },
  { name: 'Text', Pane: TextPane, isWide: true },
];
