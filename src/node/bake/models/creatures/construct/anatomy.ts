import { coated, glowing, worn } from '../../finish/materials';
import { lathe } from '../../geometry/lofts';
import { ramp } from '../../geometry/scalar';
import { carry, rotation } from '../../geometry/transform';
import type { Vec } from '../../geometry/vector';

const LEG: Vec[] = [
  [0, 0.35, 0.07],
  [0, 0.36, 0.27],
  [0, 0, 0.39],
];
const legAt = (yaw: number) => LEG.map((point) => carry(rotation(0, yaw, 0), point));
/** Hip, knee and foot. */
export const LEGS = { right: legAt(60), left: legAt(-60), rear: legAt(180) };
export const SHOULDER: Vec = [0.125, 0.56, 0];
export const ELBOW: Vec = [0.28, 0.52, 0.04];
export const LENS: Vec = [0, 0.71, 0.03];
export const HEART: Vec = [0, 0.495, 0];

export const EDGE = worn([176, 184, 196], 0.85, 0.8, 20, 0.2);
export const RED_LIGHT = coated(glowing([255, 44, 28]), glowing([255, 214, 150]), ({ point }) =>
  ramp(0.026, 0, Math.hypot(point[0], point[1] - LENS[1])),
);
export const pin = (radius: number, length: number) =>
  lathe(8, [0, -length, radius, -0.7 * length, radius, 0.7 * length, 0, length]).turn(0, 0, 90);
