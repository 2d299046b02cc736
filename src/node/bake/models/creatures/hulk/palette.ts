import { coated, glowing, type Material, mossy, worn } from '../../finish/materials';
import { noise } from '../../geometry/noise';
import { ramp } from '../../geometry/scalar';
import { distance, type Vec } from '../../geometry/vector';

export const GRANITE = coated(worn([68, 68, 76], 0.22, 0, 9, 0.9), worn([86, 78, 72], 0.16, 0, 13, 0.9), (spot) =>
  ramp(-0.6, 0.9, 0.7 * spot.batch + 0.7 * noise(spot.point, 5)),
);
export const HIDE = mossy(GRANITE, 4, 0.55);
export const BASALT = worn([56, 52, 56], 0.3, 0, 8, 1);
/** Paler than the body, so that the face stands clear of the fire below it. */
export const PUMICE = worn([118, 108, 100], 0.14, 0, 11, 0.7);
export const FLINT = worn([170, 160, 142], 0.3, 0, 9);
const HEART: Vec = [0, 1.1, 0.4];
const EMBERS = coated(glowing([52, 36, 32], 0), glowing([214, 72, 20], 0.8), ({ point, normal }) =>
  ramp(-0.7, 0.3, normal[2] + 0.5 * noise(point, 2.5)),
);
/** The fire comes and goes along a crack, and is fiercest over the heart. */
const heatAt = (point: Vec): number => ramp(-0.5, 0.9, noise(point, 4.5) * 0.8 + 1 - 1.05 * distance(point, HEART));
/** It is banked behind, so that the bright side is the front. */
export const MAGMA = coated(
  coated(EMBERS, glowing([255, 132, 28]), ({ point, normal }) => ramp(-0.2, 0.4, normal[2]) * 2 * heatAt(point)),
  glowing([255, 196, 84]),
  ({ point }) => 2.5 * heatAt(point) - 1.4,
);

/** Stone that reddens toward the cracks, whose beds pass through these points. */
export const firelit = (stone: Material, cracks: readonly Vec[]): Material =>
  coated(stone, glowing([214, 62, 14], 0.7), ({ point, normal }) => {
    const gap = Math.min(...cracks.map((crack) => distance(crack, point)));
    return ramp(0.075, 0.01, gap) * (0.2 + 0.8 * heatAt(point)) * ramp(-0.9, 0, normal[2]);
  });

export const THROAT = coated(
  glowing([110, 20, 8], 0.7),
  glowing([255, 132, 32]),
  ({ point }) => ramp(0.11, 0, Math.abs(point[0])) * ramp(1.27, 1.14, point[1]),
);
