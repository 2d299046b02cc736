import { coated, dusty, glowing, worn } from '../../finish/materials';
import { ramp } from '../../geometry/scalar';
import type { Vec } from '../../geometry/vector';
import type { Anatomy } from '../../motion/biped';

export const AT: Anatomy = {
  pelvis: [0, 0.5, -0.03],
  waist: [0, 0.54, -0.03],
  neck: [0, 0.76, -0.02],
  eyes: [0, 0.83, 0],
  nape: [0, 0.75, -0.08],
  shoulder: [0.1, 0.715, -0.03],
  elbow: [0.185, 0.58, -0.06],
  wrist: [0.175, 0.53, 0.1],
  hip: [0.04, 0.48, -0.03],
  knee: [0.045, 0.26, 0],
  ankle: [0.045, 0.04, -0.03],
};

/** The light of its eyes, its hook's edge and its trail. */
export const GHOST_LIGHT: Vec = [190, 56, 255];
export const GHOST_FIRE = glowing(GHOST_LIGHT);
export const MIDNIGHT = dusty(worn([54, 46, 92], 0.3, 0, 10, 0.8), 0.08);
export const PLUM = worn([104, 44, 128], 0.4, 0, 10, 0.5);
export const SILVER = worn([190, 192, 208], 0.8, 0.5, 18, 0.3);
export const IVORY = coated(worn([226, 218, 204], 0.6, 0, 20, 0.1), glowing([220, 200, 230]), () => 0.05);
export const HEM = coated(MIDNIGHT, PLUM, ({ point }) => ramp(0.3, 0.02, point[1]));
