import { coated, dusty, glowing, type Material, SOOT, type Spot, VERDIGRIS, worn } from '../../finish/materials';
import { mottle, noise } from '../../geometry/noise';
import { ramp } from '../../geometry/scalar';

/** Rain has streaked the metal green, and the patina lies thickest in the hollows. */
const weathered = (metal: Material, age: number) =>
  coated(
    metal,
    VERDIGRIS,
    ({ point: [x, y, z], ridge }) =>
      0.85 * ramp(0, 1, age + 0.7 * mottle([x, y * 0.2, z], 7) - 0.8 * Math.min(ridge, 0.25)),
  );

export const FLESH = weathered(worn([70, 66, 62], 0.7, 0.8, 7, 0.8), 0.5);
export const ARMOUR = weathered(worn([164, 116, 68], 0.8, 0.95, 9, 0.6), 0.26);
export const CLOTH = dusty(weathered(worn([112, 100, 74], 0.35, 0.5, 5, 0.5), 0.85), 0.5);
/** The one part that its makers gilded, so that the face reads from the floor. */
const GILT = coated(
  worn([214, 170, 96], 0.75, 0.6, 12, 0.7),
  glowing([214, 130, 52]),
  ({ normal }) => -0.16 * normal[1],
);
/** Its hollows are sooted, so that the eyes burn out of the dark. */
export const MASK = coated(
  GILT,
  SOOT,
  ({ point: [x, y] }) => 0.8 * ramp(0.058, 0.02, Math.hypot((Math.abs(x) - 0.09) * 0.85, y - 2.285)),
);
export const SLAG = worn([76, 76, 82], 0.25, 0.2, 6, 0.7);
const fromHeart = ({ point }: Spot) => Math.hypot(point[0], (point[1] - 1.66) * 0.8) + 0.05 * noise(point, 9);
export const FURNACE = coated(
  coated(glowing([150, 26, 10], 0.7), glowing([255, 116, 24]), (spot) => ramp(0.4, 0.14, fromHeart(spot))),
  glowing([255, 226, 140]),
  (spot) => ramp(0.18, 0, fromHeart(spot)),
);
export const EMBER = glowing([255, 84, 28]);
