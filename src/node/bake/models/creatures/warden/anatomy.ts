import { coated, glowing, worn } from '../../finish/materials';
import { ramp } from '../../geometry/scalar';
import type { Vec } from '../../geometry/vector';

/** Hip, knee and foot of each right leg. */
export const LEGS = {
  Fore: [
    [0.34, 0.6, 0.22],
    [0.72, 0.74, 0.5],
    [0.72, 0.1, 0.62],
  ],
  Hind: [
    [0.34, 0.6, -0.3],
    [0.72, 0.74, -0.54],
    [0.72, 0.1, -0.68],
  ],
} satisfies Record<string, Vec[]>;
/** The middle of the muzzle. */
export const MAW: Vec = [0, 0.55, 0.72];
export const SHOULDER: Vec = [0.5, 1.22, -0.02];

export const PLATE = worn([108, 118, 134], 0.55, 0.7, 7, 0.9);
export const PAINT = coated(worn([52, 102, 156], 0.35, 0.2, 6), PLATE, ({ ridge }) => ramp(0.3, 0.7, ridge));
export const FURNACE = glowing([255, 120, 30]);
export const WHITE_HEAT = coated(glowing([255, 220, 130]), glowing([240, 70, 16]), ({ point: [x, y] }) =>
  ramp(0.02, 0.17, Math.hypot(x, y - MAW[1])),
);
