import type { Result } from '../formats/saves/result';
import { MAX_DEPTH } from '../generator/depths';
import type { FloorRequest } from '../generator/floor';
import { packOf } from '../sim/report';
import type { State } from '../sim/state';

export const RUN_MODES = ['descent', 'daily', 'underdeep'] as const;
export type RunMode = (typeof RUN_MODES)[number];

export const MAX_SEED = 64;

interface Terms {
  readonly title: string;
  readonly depths: readonly number[];
  readonly size?: number;
  /** The undos at the start, which are also the most that can be held. Each flight of stairs gives one back. */
  readonly undos: number;
}

export const TERMS: Record<RunMode, Terms> = {
  descent: { title: 'The Descent', depths: Array.from({ length: MAX_DEPTH }, (_, floor) => floor + 1), undos: 5 },
  daily: { title: 'The Daily', depths: [2, 6, 10, 16], undos: 3 },
  underdeep: { title: 'The Underdeep', depths: [1], size: 512, undos: 20 },
};

/** A run as it stands on one floor. What the player carries is in that floor's level. */
export interface Run {
  readonly mode: RunMode;
  readonly seed: string;
  /** How many floors lie behind, and the turns that they took. */
  readonly floor: number;
  readonly turns: number;
  /** An undo or a restart spends one. */
  undos: number;
}

export const newRun = (mode: RunMode, seed: string): Run => ({
  mode,
  seed,
  floor: 0,
  turns: 0,
  undos: TERMS[mode].undos,
});

/** The run on its next floor, if there is one. */
export function descended(run: Run, won: State): Run | undefined {
  const { depths, undos } = TERMS[run.mode];
  if (run.floor + 1 >= depths.length) return undefined;
  return { ...run, floor: run.floor + 1, turns: run.turns + won.turn, undos: Math.min(undos, run.undos + 1) };
}

/** `above` is the floor that has just been won. */
export function requestOf({ mode, seed, floor }: Run, above?: State): FloorRequest {
  const { depths, size } = TERMS[mode];
  return { seed, depth: depths[floor], size, carrying: above && { hearts: above.hearts, pack: packOf(above) } };
}

export const resultOf = ({ seed, floor, turns }: Run, state: State): Result => ({
  seed,
  floors: floor + Number(state.status === 'won'),
  turns: turns + state.turn,
  gold: state.count('gold'),
  relics: state.count('relics'),
});

/** A line to send to a friend. */
export function boastOf(mode: RunMode, { seed, floors, turns, gold, relics }: Result): string {
  const { title, depths } = TERMS[mode];
  const track = depths.map((_, floor) => (floor < floors ? '■' : '□')).join('');
  return `Lockstep, ${title}: ${seed}\n${track} floors ${floors}/${depths.length}, turns ${turns}, gold ${gold}, relics ${relics}`;
}
