import { closeUp, detailed, made, on, type Part, reshaped, smoothed, standIn, supple } from '../../blueprint';
import { coated, glowing, worn } from '../../finish/materials';
import { lathe, sheet, tube } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { dice, noise } from '../../geometry/noise';
import { cos, ramp, series, sin, trace } from '../../geometry/scalar';
import { fuse, limb, lump, sculpt } from '../../geometry/sculpt';
import { add, type Vec } from '../../geometry/vector';
import { blob, spike } from '../features';
import { MOUND, papered, spires } from './paper';

export const MOUTH: Vec = [0, 0, 0.7];

const WAX = coated(worn([150, 92, 36], 0.85, 0, 9, 0.6), worn([206, 156, 70], 0.85, 0, 9), ({ normal }) =>
  ramp(0, 1, normal[1]),
);
const EGG = worn([222, 214, 176], 0.8, 0, 9, 0);
const HONEY = glowing([255, 160, 30], 0.85);
const THROAT = coated(glowing([255, 190, 60]), glowing([84, 20, 6], 0.6), ({ point: [x, y, z] }) =>
  ramp(0.02, 0.3, Math.hypot(1.3 * Math.min(Math.abs(x), Math.abs(z)), y - 0.1)),
);
/** The column and row of each cell in a patch of comb. */
const COMB = [0, 0, 1, 0.5, 1, -0.5, -1, 0.5, -1, -0.5, 0, 1, 0, -1];

/** A cave on the +z side, under a brow of wax that has run down into fangs. */
function mouth(index: number): Part[] {
  const roll = dice(50 + index);
  const arch = trace(
    8,
    (t): Vec => [0.29 * cos(180 * t), 0.53 * Math.abs(sin(180 * t)) ** 0.7, 0.7 + 0.06 * sin(180 * t)],
  );
  const brow = arch.slice(1).map((to, i) => limb(arch[i], to, roll(0.055, 0.08), roll(0.055, 0.08)));
  const vault = arch.map(([x, y, z]) => limb([x, y, z], [1.12 * x, 1.1 * y, 0.54], 0.05, 0.06));
  const fangs = series(5, (i) => {
    const x = 0.085 * (i - 2);
    const top: Vec = [x, 0.5 - 2.6 * x * x, 0.79];
    return limb(top, add(top, [0, -roll(0.13, 0.18) - 0.09 * (i % 2), 0.01]), 0.036, 0.013);
  });
  const stumps = [-0.17, 0.18].map((x) => limb([x, 0, 0.82], [x, roll(0.1, 0.16), 0.82], 0.04, 0.013));
  const wax = fuse(0.035, ...brow, ...vault, ...fangs, ...stumps, lump([0, 0, 0.76], [0.38, 0.025, 0.15]));
  const lips = sculpt((point) => wax(point) + 0.008 * noise(point, 9), [-0.47, -0.14, 0.42], [0.47, 0.72, 0.96], 0.02);
  const throat = sheet(8, 3, (u, v) => [
    0.29 * (1 - v * v) * cos(180 * u),
    0.52 * (1 - v * v) * Math.abs(sin(180 * u)) ** 0.7,
    0.74 - 0.2 * Math.sqrt(v),
  ]);
  return smoothed(
    closeUp(detailed(0.8, made(WAX, lips.floored()))),
    standIn(
      made(
        WAX,
        tube(
          arch.filter((_, i) => i % 2 === 0),
          0.1,
          4,
        ).floored(),
        [1, 3].map((i) => spike([0.085 * (i - 2), 0.5, 0.79], [0.085 * (i - 2), 0.24, 0.8], 0.05, 3)),
      ),
    ),
    detailed(3, made(THROAT, throat)),
  );
}

/** Bare comb on the shoulder between two mouths, and a clutch of eggs below it. */
function corner(index: number): Part[] {
  const roll = dice(30 + index);
  const height = roll(0.42, 0.62);
  const cells = series(COMB.length / 2, (i) => {
    const [seat, depth] = [MOUND(45 + 8.5 * COMB[2 * i], height + 0.115 * COMB[2 * i + 1]), roll(0.08, 0.12)];
    const placed = (mesh: Mesh) =>
      mesh
        .turn(0, 30)
        .turn(80, 45)
        .move(...seat);
    return [
      ...closeUp(detailed(2, made(WAX, placed(lathe(6, [0.078, -0.02, 0.068, depth, 0.052, depth]))))),
      ...detailed(4, made(roll() < 0.7 ? HONEY : EGG, placed(lathe(6, [0.053, depth, 0, depth - 0.025])))),
    ];
  });
  const eggs = series(5, (i) =>
    blob([0, 0.085, 0], [0.055, 0.085, 0.055], 7)
      .turn(roll(-15, 15), 0, roll(-15, 15))
      .move(0.06 * (i - 2), 0, 0.8 + 0.11 * (i % 2))
      .turn(0, 45),
  );
  return [...on('body', ...cells), ...closeUp(smoothed(made(EGG, eggs)))];
}

export function body(): Part[] {
  const turned = (quarters: number, parts: Part[]) => reshaped((mesh) => mesh.turn(0, 90 * quarters), parts);
  const vents = spires.map((spire) => sheet(7, 1, (u, v) => spire(360 * u, 0.65 + 0.08 * v, v ? -0.075 : 0.005)));
  return [
    ...supple(([, y]) => (y < 0.15 ? 'root' : 'body'), papered(MOUND, 1, 9, 9)),
    ...on('body', ...spires.map((spire) => papered(spire, 0.6, 6, 3)), detailed(3, made(HONEY, vents))),
    ...series(4, (i) => turned(i, [...on(`mouth${i}`, mouth(i)), ...corner(i)])).flat(),
  ];
}
