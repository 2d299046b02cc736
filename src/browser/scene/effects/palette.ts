import type { Tint } from './quads';

/** The colours that more than one effect shares. */
export const SPARK: Tint = [1, 0.72, 0.3];
export const GAZE: Tint = [1, 0.82, 0.3];
export const SHOT: Tint = [1, 0.42, 0.12];
export const PORTAL: Tint = [0.62, 0.45, 1];
export const WISP: Tint = [0.75, 0.3, 1];
export const GOLD: Tint = [1, 0.86, 0.5];
