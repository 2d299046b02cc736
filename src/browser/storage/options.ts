import * as v from 'valibot';
import type { RecordKind } from './shelf';

export const OPTION_RANGES = {
  degreesPerPixel: { min: 0.03, max: 0.45, step: 0.015 },
  stepMs: { min: 0, max: 360, step: 20 },
  motion: { min: 0, max: 1, step: 0.1 },
  volume: { min: 0, max: 1, step: 0.05 },
} as const;

export const MARK_CHOICES = ['all', 'danger', 'none'] as const;

export interface Options {
  alwaysFreelook: boolean;
  degreesPerPixel: number;
  stepMs: number;
  /** Head bob and shake. */
  motion: number;
  volume: number;
  cornerMap: boolean;
  /** How much foresight is shown. */
  marks: (typeof MARK_CHOICES)[number];
  /** Say so, unasked, when no win remains. */
  tellsDeadEnds: boolean;
}

const within = ({ min, max }: { min: number; max: number }) =>
  v.optional(v.pipe(v.number(), v.minValue(min), v.maxValue(max)));

/** Only what the player has changed, so that the rest follows the game's defaults and the system's preferences. */
export const CHOSEN_OPTIONS: RecordKind<Partial<Options>> = {
  name: 'options',
  schema: v.looseObject({
    alwaysFreelook: v.optional(v.boolean()),
    degreesPerPixel: within(OPTION_RANGES.degreesPerPixel),
    stepMs: within(OPTION_RANGES.stepMs),
    motion: within(OPTION_RANGES.motion),
    volume: within(OPTION_RANGES.volume),
    cornerMap: v.optional(v.boolean()),
    marks: v.optional(v.picklist(MARK_CHOICES)),
    tellsDeadEnds: v.optional(v.boolean()),
  }),
};
