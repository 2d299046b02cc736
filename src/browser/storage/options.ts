import * as v from 'valibot';
import type { RecordKind } from './shelf';

const VOLUME = { min: 0, max: 1, step: 0.05 };

export const OPTION_RANGES = {
  degreesPerPixel: { min: 0.03, max: 0.45, step: 0.015 },
  stepMs: { min: 0, max: 360, step: 20 },
  motion: { min: 0, max: 1, step: 0.1 },
  fieldOfView: { min: 80, max: 130, step: 2 },
  brightness: { min: 0.6, max: 1.8, step: 0.05 },
  volume: VOLUME,
  musicVolume: VOLUME,
  effectsVolume: VOLUME,
  ambienceVolume: VOLUME,
} as const;

export const QUALITY_CHOICES = ['auto', 'low', 'medium', 'high'] as const;
export const INTERFACE_SCALES = [0.8, 0.9, 1, 1.15, 1.3] as const;

export const MARK_CHOICES = ['all', 'danger', 'none'] as const;

export interface Options {
  alwaysFreelook: boolean;
  degreesPerPixel: number;
  invertsLook: boolean;
  stepMs: number;
  /** Head bob and shake. */
  motion: number;
  /** In degrees across a 16:9 picture. */
  fieldOfView: number;
  brightness: number;
  quality: (typeof QUALITY_CHOICES)[number];
  interfaceScale: (typeof INTERFACE_SCALES)[number];
  /** The controls of each intent that has been rebound. */
  bindings: Readonly<Record<string, readonly string[]>>;
  captions: boolean;
  musicVolume: number;
  effectsVolume: number;
  ambienceVolume: number;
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
    invertsLook: v.optional(v.boolean()),
    fieldOfView: within(OPTION_RANGES.fieldOfView),
    brightness: within(OPTION_RANGES.brightness),
    quality: v.optional(v.picklist(QUALITY_CHOICES)),
    interfaceScale: v.optional(v.picklist(INTERFACE_SCALES)),
    bindings: v.optional(v.record(v.string(), v.array(v.string()))),
    captions: v.optional(v.boolean()),
    musicVolume: within(VOLUME),
    effectsVolume: within(VOLUME),
    ambienceVolume: within(VOLUME),
    volume: within(VOLUME),
    cornerMap: v.optional(v.boolean()),
    marks: v.optional(v.picklist(MARK_CHOICES)),
    tellsDeadEnds: v.optional(v.boolean()),
  }),
};
