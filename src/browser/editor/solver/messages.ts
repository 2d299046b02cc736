import type { TerrainPack } from '../../../core/content/terrain-pack';
import type { Checks } from '../../../core/play/study/checks';
import type { Findings } from '../../../core/play/study/proof';
import type { Command } from '../../../core/sim/command';

const MEGABYTE = 1024 * 1024;

/** The first is made unasked, and each asking takes the next. */
export const EFFORTS = [
  { seconds: 5, maxBytes: 128 * MEGABYTE },
  { seconds: 60, maxBytes: 512 * MEGABYTE },
  { seconds: 600, maxBytes: 1024 * MEGABYTE },
] as const;

/** Each ends the search before it. Without a text, it begins no other. */
export interface Request {
  readonly serial: number;
  readonly text?: string;
  readonly packs?: readonly TerrainPack[];
  readonly effort?: number;
  /** A way that the author has won by. */
  readonly lead?: readonly Command[];
}

export interface Report extends Findings {
  readonly checks?: Checks;
  /** Met by the search under way. */
  readonly positions?: number;
  readonly effort?: number;
  readonly isDone?: boolean;
  /** The worker did not load, or threw. */
  readonly hasFailed?: boolean;
}

/** It adds to the replies before it. */
export interface Reply {
  readonly serial: number;
  readonly report: Report;
}
