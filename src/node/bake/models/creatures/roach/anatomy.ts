import { coated, worn } from '../../finish/materials';
import { ramp } from '../../geometry/scalar';
import type { Vec } from '../../geometry/vector';

/** Hip, knee and foot of each right leg. The fore legs are held up as claws. */
export const LEGS = {
  Fore: [
    [0.06, 0.4, 0.09],
    [0.23, 0.38, 0.16],
    [0.21, 0.53, 0.27],
  ],
  Mid: [
    [0.07, 0.29, 0.02],
    [0.3, 0.3, 0.13],
    [0.33, 0.004, 0.27],
  ],
  Hind: [
    [0.08, 0.19, -0.07],
    [0.31, 0.3, -0.17],
    [0.38, 0.004, -0.3],
  ],
} satisfies Record<string, Vec[]>;
export const NECK: Vec = [0, 0.48, 0.13];
export const FEELER: Vec = [0.026, 0.53, 0.235];
export const JAW: Vec = [0.038, 0.43, 0.24];
export const WING: Vec = [0.04, 0.5, 0];

export const CHITIN = worn([104, 50, 30], 0.9, 0.15, 12, 0.6);
export const AMBER_CHITIN = worn([164, 100, 48], 0.75, 0.1, 14, 0.3);
export const BELLY = coated(worn([178, 132, 76], 0.55, 0, 20, 0.2), worn([66, 36, 26], 0.4, 0, 9), ({ ridge }) =>
  ramp(0.15, -0.25, ridge),
);
export const BARB = worn([58, 38, 30], 0.6, 0, 9);
