import { closeUp, made, type Part, smoothed, standIn } from '../blueprint';
import type { Material } from '../finish/materials';
import { curve, tube } from '../geometry/lofts';
import { graph } from '../geometry/scalar';
import type { Vec } from '../geometry/vector';

/** The least radius that still covers a pixel or so from afar. */
const FAR_RADIUS = 0.011;

/** A leg, a root or a feeler: a smooth tube, with `radii` spread along it, and a stand-in of `farSteps` pieces. */
export function strand(material: Material, through: Vec[], radii: number[], farSteps = 1): Part[] {
  const profile = graph(radii.map((radius, index) => [index / (radii.length - 1), radius]));
  const near = tube(curve(3 * Math.max(through.length, radii.length) - 3, ...through), (t) => profile(t)[0], 7);
  const far = tube(curve(farSteps, ...through), (t) => profile(t)[0] && Math.max(1.35 * profile(t)[0], FAR_RADIUS), 3);
  return [...closeUp(smoothed(made(material, near))), ...standIn(made(material, far))];
}
