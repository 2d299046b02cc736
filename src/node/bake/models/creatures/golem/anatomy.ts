import { coated, dusty, glowing, worn } from '../../finish/materials';
import { mottle } from '../../geometry/noise';
import { ramp } from '../../geometry/scalar';
import type { Anatomy } from '../../motion/biped';

export const AT: Anatomy = {
  pelvis: [0, 0.2, 0],
  waist: [0, 0.22, 0],
  neck: [0, 0.52, 0.02],
  eyes: [0, 0.6, 0.02],
  nape: [0, 0.52, -0.1],
  shoulder: [0.235, 0.46, 0],
  elbow: [0.325, 0.37, -0.04],
  wrist: [0.315, 0.28, 0.06],
  hip: [0.11, 0.2, 0],
  knee: [0.125, 0.12, 0.025],
  ankle: [0.125, 0.05, 0],
};

const SCORCHED = worn([78, 58, 50], 0.2, 0, 14);
export const CLAY = dusty(
  coated(worn([150, 102, 76], 0.18, 0, 16, 0.3), SCORCHED, ({ point }) => 0.7 * ramp(0, 0.8, mottle(point, 5))),
  0.1,
);
export const GLAZE = worn([52, 104, 98], 0.8, 0, 18, 0.5);
export const SLIP = worn([204, 180, 138], 0.2, 0, 20, 0);
export const GREEN_FIRE = glowing([88, 255, 104]);
