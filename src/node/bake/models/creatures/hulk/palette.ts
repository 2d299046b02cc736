import { coated, glowing, mossy, worn } from '../../finish/materials';
import { noise } from '../../geometry/noise';
import { ramp } from '../../geometry/scalar';

export const GRANITE = coated(worn([108, 110, 114], 0.16, 0, 9, 0.7), worn([120, 112, 100], 0.12, 0, 13, 0.7), (spot) =>
  ramp(-0.6, 0.9, 0.7 * spot.batch + 0.7 * noise(spot.point, 5)),
);
export const HIDE = mossy(GRANITE, 4, 0.55);
export const BASALT = worn([82, 80, 86], 0.2, 0, 8, 0.8);
export const FLINT = worn([170, 160, 142], 0.3, 0, 9);
const EMBERS = coated(glowing([52, 36, 32], 0), glowing([214, 72, 20], 0.8), ({ point, normal }) =>
  ramp(-0.7, 0.3, normal[2] + 0.5 * noise(point, 2.5)),
);
/** The fire is banked behind, so that the bright side is the front. */
export const MAGMA = coated(EMBERS, glowing([255, 150, 36]), ({ point, normal }) =>
  ramp(0.2, 0.9, 0.7 * normal[2] + 0.6 * noise(point, 3.5)),
);

export const THROAT = coated(glowing([190, 44, 12], 0.8), glowing([255, 176, 56]), ({ point }) =>
  ramp(0.1, 0, Math.abs(point[0])),
);
