import { detailed, made, on, type Part, reshaped } from '../../blueprint';
import { BRASS, glowing } from '../../finish/materials';
import { curve, form, lathe, stud, tube } from '../../geometry/lofts';
import { cos, series, sin } from '../../geometry/scalar';
import { carve, fuse, limb, lump, sculpt, symmetric } from '../../geometry/sculpt';
import { blade, box } from '../../geometry/solids';
import { drape } from '../attire';
import { CLOTH, EMBER, MASK } from './palette';

export function head(): Part[] {
  const features = fuse(
    0.03,
    lump([0, 2.32, 0.09], [0.165, 0.22, 0.175]),
    limb([0.02, 2.36, 0.255], [0.13, 2.395, 0.2], 0.026, 0.022),
    limb([0, 2.35, 0.255], [0, 2.265, 0.29], 0.014, 0.026),
    lump([0.1, 2.27, 0.2], [0.05, 0.03, 0.045]),
  );
  const hollows = [
    limb([0.045, 2.315, 0.265], [0.108, 2.338, 0.235], 0.024),
    lump([0, 2.18, 0.25], [0.06, 0.03, 0.07]),
  ];
  const mask = sculpt(symmetric(carve(0.012, features, ...hollows)), [-0.2, 2.06, -0.12], [0.2, 2.58, 0.35], 0.011);
  const ringlets = series(7, (i) => {
    const angle = 19 * (i - 3);
    const [x, z, top] = [0.15 * sin(angle), 0.1 + 0.16 * cos(angle), 2.15 + 0.025 * Math.abs(i - 3)];
    const path = curve(
      10,
      [x, top, z - 0.02],
      [x * 1.05, top - 0.1, z + 0.06],
      [x * 0.7, 1.94 + 0.03 * Math.abs(i - 3), z + 0.13],
    );
    return tube(path, (t) => (0.036 - 0.014 * t) * (1 + 0.16 * cos(1800 * t)), 6);
  });
  const moustache = tube(
    curve(5, [0, 2.232, 0.275], [0.07, 2.21, 0.265], [0.11, 2.12, 0.29]),
    (t) => 0.024 - 0.014 * t,
    6,
  );
  const locks = form([
    [2.05, 0.27, 0.2, 0],
    [2.25, 0.21, 0.2, 0.05],
    [2.45, 0.165, 0.18, 0.08],
  ]);
  const hair = drape(locks, { angles: [72, 288], heights: [2.05, 2.45], folds: 9, depth: 0.02, tatter: 0 }).rimmed(
    0.06,
  );
  const ray = (height: number) => blade([0, height, -0.045, 0.02, -0.035, -0.03, 0.035, -0.03, 0.045, 0.02], 0.04, 0.1);
  const rays = [0.25, 0.18, 0.19, 0.07, 0.15, 0.15, 0.17, 0.19, 0.18].map((height, i) =>
    ray(height)
      .turn(15)
      .move(0, 2.49, 0.19)
      .turn(0, 40 * i)
      .move(0, 0, 0.08),
  );
  const circlet = lathe(18, [0.16, 2.41, 0.2, 2.41, 0.2, 2.43, 0.186, 2.44, 0.192, 2.48, 0.21, 2.495, 0.16, 2.5]);
  const eye = blade([0.042, 0.026, -0.006, 0.012, -0.04, -0.012, 0.022, -0.014], 0.03)
    .scale(1.15)
    .turn(0, 26)
    .move(0.076, 2.322, 0.24);
  // Larger than life and bowed, since it is only ever seen from far below.
  return reshaped(
    (mesh) => mesh.move(0, -2.3, -0.08).scale(1.16).turn(9).move(0, 2.285, 0.15),
    on(
      'head',
      detailed(1.8, made(MASK, mask)),
      made(CLOTH, ringlets, moustache.pair(), hair),
      detailed(1.5, made(BRASS, circlet.move(0, 0, 0.08), rays)),
    ),
    on(
      'eyes',
      detailed(6, made(glowing([255, 214, 130]), eye.pair())),
      detailed(3, made(EMBER, box(0.11, 0.05, 0.04).move(0, 2.18, 0.205), stud(0.034, 4).move(0, 2.46, 0.275))),
    ),
  );
}
