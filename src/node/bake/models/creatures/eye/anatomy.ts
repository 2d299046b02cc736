import { moved, type Part } from '../../blueprint';
import { coated, glowing, type Material, worn } from '../../finish/materials';
import { lathe } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { cos, mix, ramp, sin, trace } from '../../geometry/scalar';
import { blend, type Vec } from '../../geometry/vector';

export const CENTRE: Vec = [0, 0.53, 0.04];
export const TENDRILS = 6;
export const RADIUS = 0.18;

export const HIDE = coated(worn([128, 54, 66], 0.55, 0, 16, 0.5), worn([76, 42, 66], 0.5, 0, 16, 0.5), ({ point }) =>
  ramp(0.1, -0.2, point[2]),
);
export const RAW = worn([186, 96, 96], 0.8, 0, 16, 0.2);
export const WHITE = coated(
  coated(worn([222, 212, 196], 0.95, 0, 9, 0), glowing([222, 200, 180]), () => 0.08),
  RAW,
  ({ point }) => 0.8 * ramp(0.15, 0.04, point[2]),
);
export const IRIS: Material = ({ point: [x, y] }) => {
  const [up, fibre] = [y - CENTRE[1], Math.cos(12 * Math.atan2(x, y - CENTRE[1]))];
  const colour = blend([255, 206, 64], [206, 62, 12], ramp(0.02, 0.1, Math.hypot(x, up) + 0.014 * fibre));
  return { colour, gloss: 0.9, metal: 0, glow: 0.85 };
};

export const centred = (...parts: Part[][]) => moved(CENTRE, ...parts);
/** A band of a sphere about +z, between two angles from its front pole. */
export const zone = (radius: number, from: number, to: number, sides: number, rings: number) =>
  lathe(sides, trace(rings, (t) => [radius * sin(mix(from, to, t)), radius * cos(mix(from, to, t))]).flat()).turn(90);
/** The iris stands proud of the ball, so that the gaze shows from the side. */
export const onCornea = (mesh: Mesh, lift: number) => mesh.warp(([x, y]) => [x, y, 0.198 + lift - 5 * (x * x + y * y)]);
