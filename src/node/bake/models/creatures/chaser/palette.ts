import { BONE, coated, dusty, glowing, worn } from '../../finish/materials';
import { ramp } from '../../geometry/scalar';

export const CRIMSON = dusty(worn([172, 30, 34], 0.12, 0, 12, 0.6), 0.16);
export const WINE = dusty(worn([120, 26, 40], 0.1, 0, 7, 0.7), 0.2);
export const BLUED = worn([78, 82, 98], 0.8, 0.9, 22, 1.1);
export const GOLD_THREAD = worn([164, 132, 78], 0.3, 0.3, 20, 0.1);
export const HORN = coated(worn([116, 100, 86], 0.35, 0, 30), BONE, ({ point }) => ramp(0.8, 0.9, point[1]));
export const WITCHLIGHT = glowing([104, 224, 255]);
