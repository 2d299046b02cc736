import { coated, glowing, worn } from '../../finish/materials';
import { ramp } from '../../geometry/scalar';

export const SHROUD = coated(
  coated(worn([128, 172, 180], 0.2, 0, 7, 0.5), worn([48, 80, 126], 0.2, 0, 7), ({ point }) => ramp(0.4, 0, point[1])),
  glowing([84, 176, 200]),
  () => 0.08,
);
export const PALLOR = coated(worn([204, 224, 226], 0.4, 0, 14, 0.1), glowing([130, 200, 226]), () => 0.1);
export const HOLLOW = worn([16, 24, 48], 0.1, 0, 9, 0);
export const TEARLIGHT = glowing([120, 210, 255]);
