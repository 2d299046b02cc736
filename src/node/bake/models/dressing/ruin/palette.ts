import { coated, mossy, worn } from '../../finish/materials';
import { noise } from '../../geometry/noise';
import { ramp } from '../../geometry/scalar';

export const SANDSTONE = mossy(worn([186, 160, 120], 0.08, 0, 11, 0.3), 8, 0.55);
export const MARBLE = mossy(worn([190, 184, 168], 0.3, 0, 14, 0.3), 14, 0.5);
export const MOSS = worn([88, 118, 52], 0.05, 0, 30, 0.2);
export const BARK = mossy(worn([122, 102, 80], 0.08, 0, 18, 0.3), 7, 0.75);
/** Paler and yellower than the ivy that attacks. */
export const GREENERY = coated(
  worn([84, 134, 60], 0.2, 0, 9, 0),
  worn([150, 176, 76], 0.2, 0, 9, 0),
  ({ point, batch }) => ramp(-0.9, 1.1, 0.6 * batch + noise(point, 7)),
);
