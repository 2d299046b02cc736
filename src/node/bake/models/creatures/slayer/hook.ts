import { closeUp, detailed, made, on, type Part, reshaped } from '../../blueprint';
import { lathe, sheet } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { cos, mix, series, sin } from '../../geometry/scalar';
import type { Vec } from '../../geometry/vector';
import { spike } from '../features';
import { strand } from '../strand';
import { AT, GHOST_FIRE, MIDNIGHT, SILVER } from './anatomy';

const SHAFT = 0.56;
const BEND = 0.135;

/** A point on the right face of the blade, `across` from its edge to its back. The shaft runs along +z. */
function onBlade(share: number, across: number): Vec {
  const [angle, width] = [mix(-12, 255, share), 0.02 * (1 - share) + 0.045 * sin(180 * share ** 0.8)];
  const reach = BEND * (1 - 0.12 * share) + width * (across - 0.5);
  return [
    0.012 * Math.min(across, 1.6 - 1.6 * across) * (1 - share),
    reach * cos(angle) - BEND,
    1.25 * reach * sin(angle),
  ];
}

/** The blade is set askew, so that its curve shows from in front as well as from the side. */
export function hook(): Part[] {
  const fitted = (mesh: Mesh) => mesh.turn(0, 38).move(0, 0, SHAFT);
  const band = (from: number, to: number, rows: number): Mesh[] =>
    sheet(18, rows, (u, v) => onBlade(u, mix(to, from, v)))
      .pair()
      .map(fitted);
  const barbs = series(4, (i) => spike(onBlade(0.15 + 0.14 * i, 0.8), onBlade(0.09 + 0.14 * i, 1.75), 0.012, 3)).map(
    fitted,
  );
  const collars = [-0.2, -0.05, 0.05, 0.3, SHAFT - 0.04].map((z) =>
    lathe(6, [0.009, -0.018, 0.018, 0, 0.009, 0.018]).turn(90).move(0, 0, z),
  );
  return reshaped(
    (mesh) =>
      mesh
        .turn(0, 0, -20)
        .turn(0, -9)
        .move(AT.wrist[0], AT.wrist[1], AT.wrist[2] + 0.02),
    on(
      'rightHand',
      strand(
        MIDNIGHT,
        [
          [0, 0, -0.3],
          [0, 0, SHAFT],
        ],
        [0.01, 0.01],
      ),
      detailed(
        3,
        made(SILVER, band(0.3, 1, 2)),
        closeUp(made(SILVER, barbs, collars, spike([0, 0, -0.29], [0, 0, -0.4], 0.016))),
      ),
      detailed(3, made(GHOST_FIRE, band(0, 0.3, 1))),
    ),
  );
}
