import { closeUp, detailed, made, type Part, smoothed, standIn } from '../blueprint';
import { type Material, SOOT } from '../finish/materials';
import { ball, curve, lathe, sheet, tube } from '../geometry/lofts';
import type { Mesh } from '../geometry/mesh';
import { sin } from '../geometry/scalar';
import { distance, type Vec } from '../geometry/vector';

export const spike = (from: Vec, to: Vec, radius: number, sides = 4): Mesh =>
  lathe(sides, [radius, 0, 0, distance(from, to)]).aim(from, to);

/** A curved tooth, claw or horn. */
export const horn = (radius: number, ...through: Vec[]): Mesh =>
  tube(curve(through.length + 2, ...through), (t) => radius * (1 - t ** 1.5), 5);

export const blob = (centre: Vec, radii: Vec, sides = 10): Mesh =>
  ball(1, sides, Math.ceil(0.6 * sides))
    .scale(...radii)
    .move(...centre);

/** A sheet that is seen from both sides. */
export const twoSided = (mesh: Mesh): Mesh[] => [mesh, mesh.lining(0.002)];

/** A bulging eye with an upright slit. It is made at the origin, one unit in radius and facing +z, then `placed`. */
export function slitEye(light: Material, placed: (mesh: Mesh) => Mesh): Part[] {
  const dome = lathe(10, [1, -0.1, 0.8, 0.42, 0.42, 0.7, 0, 0.78]).turn(90);
  const slit = sheet(2, 4, (u, v) => [0.5 * (u - 0.5) * sin(180 * v), 1.6 * (v - 0.5), 0.87 - 1.4 * (v - 0.5) ** 2]);
  return [
    ...closeUp(smoothed(detailed(6, made(light, placed(dome))), detailed(10, made(SOOT, placed(slit))))),
    ...standIn(made(light, placed(lathe(5, [1.15, 0.1, 0, 0.9]).turn(90)))),
  ];
}
