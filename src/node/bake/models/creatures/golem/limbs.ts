import { bothSides, closeUp, detailed, made, on, type Part, smoothed, standIn } from '../../blueprint';
import { ROPE } from '../../finish/materials';
import { hoop, lathe } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { series } from '../../geometry/scalar';
import { fuse, limb, lump, sculpt } from '../../geometry/sculpt';
import { add } from '../../geometry/vector';
import { fist } from '../attire';
import { blob } from '../features';
import { AT, CLAY, GLAZE, SLIP } from './anatomy';

/** Arms and legs of stacked pots, with cracked bowls for shoulders and fists like mallets. */
export function limbs(): Part[] {
  const { shoulder, elbow, wrist } = AT;
  const onShoulder = (mesh: Mesh) => mesh.turn(0, 0, -34).move(...shoulder);
  const bowl = lathe(
    12,
    [0.08, 0, 0.112, -0.008, 0.116, 0.008, 0.1, 0.018, 0.085, 0.06, 0.045, 0.088, 0.05, 0.108, 0.036, 0.108, 0, 0.09],
  ).warp(([x, y, z]) => [x, y < 0.02 && z > 0.09 && x > 0 ? y + 0.035 : y, z]);
  const jug = lathe(10, [0, -0.045, 0.045, -0.03, 0.04, 0, 0.072, 0.055, 0.074, 0.09, 0.05, 0.13]);
  const hand = (mesh: Mesh) =>
    mesh
      .turn(64)
      .turn(0, -20)
      .move(...add(wrist, [0, -0.06, 0.035]));
  const toes = series(3, (i) =>
    limb([0.11 + 0.015 * i, 0.035, 0.05], [0.08 + 0.048 * i, 0.026, 0.13 - 0.01 * i], 0.026),
  );
  const foot = sculpt(
    fuse(0.012, lump([0.125, 0.025, 0.01], [0.08, 0.05, 0.09]), ...toes),
    [0.02, -0.05, -0.11],
    [0.24, 0.1, 0.19],
    0.012,
  );
  return bothSides(
    on(
      'rightArm',
      smoothed(made(CLAY, lathe(8, [0.07, -0.03, 0.062, 0.05, 0.04, 0.13]).aim(shoulder, elbow))),
      detailed(1.3, made(GLAZE, onShoulder(bowl))),
      closeUp(detailed(2, made(SLIP, onShoulder(lathe(12, [0.098, 0.032, 0.092, 0.048]))))),
    ),
    on(
      'rightForearm',
      smoothed(
        made(CLAY, jug.aim(elbow, wrist)),
        closeUp(made(ROPE, hoop(0.074, 0.01, 10, 3).move(0, 0.075, 0).aim(elbow, wrist))),
      ),
    ),
    on(
      'rightHand',
      closeUp(smoothed(detailed(1.2, made(CLAY, hand(fist(0.15)), hand(blob([0, 0, 0.01], [0.04, 0.068, 0.045], 6)))))),
      standIn(made(CLAY, hand(blob([0, 0, 0], [0.075, 0.085, 0.09], 5)))),
    ),
    on(
      'rightShin',
      smoothed(
        made(CLAY, lathe(10, [0.05, 0.04, 0.056, 0.065, 0.088, 0.11, 0.086, 0.16, 0.05, 0.21]).move(0.12, 0, 0.005)),
      ),
    ),
    on('rightFoot', smoothed(made(CLAY, foot.floored()))),
  );
}
