import type { MarkKind } from '../../../core/view/marks';
import type { Tint } from './quads';

/** The colours that more than one effect shares. */
export const SPARK: Tint = [1, 0.72, 0.3];
export const GAZE: Tint = [1, 0.82, 0.3];
export const SHOT: Tint = [1, 0.42, 0.12];
export const PORTAL: Tint = [0.62, 0.45, 1];
export const WISP: Tint = [0.75, 0.3, 1];
export const GOLD: Tint = [1, 0.86, 0.5];

const BLOOD: Tint = [1, 0.2, 0.14];
const CLASH: Tint = [1, 0.78, 0.25];
const GUIDE: Tint = [0.45, 0.95, 0.6];
const BONE: Tint = [0.96, 0.92, 0.84];

export const MARK_TINTS: Record<MarkKind, Tint> = {
  step: [0.42, 0.86, 0.96],
  bonk: CLASH,
  smash: CLASH,
  gaze: PORTAL,
  strike: BLOOD,
  blast: [1, 0.42, 0.1],
  danger: BLOOD,
  mystery: BLOOD,
  pending: BONE,
  wire: [1, 0.7, 0.28],
  ghost: PORTAL,
  self: BONE,
  way: GUIDE,
  deed: GUIDE,
  culprit: BLOOD,
};
