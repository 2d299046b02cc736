import { bothSides, detailed, made, on, type Part, reshaped } from '../../blueprint';
import { BRASS } from '../../finish/materials';
import { ALL_ROUND, form, lathe, patch, sheet, stud, tube } from '../../geometry/lofts';
import { cos, mix, ramp, series, sin, trace } from '../../geometry/scalar';
import { blade } from '../../geometry/solids';
import { drape, pauldron } from '../attire';
import { ARMOUR, CLOTH, EMBER, FLESH, FURNACE, SLAG } from './palette';

export function torso(): Part[] {
  const chest = form([
    [1.32, 0.31, 0.23, -0.05],
    [1.5, 0.35, 0.27, -0.03],
    [1.8, 0.52, 0.35, -0.02],
    [2, 0.54, 0.29, -0.04],
    [2.13, 0.16, 0.15, 0],
  ]);
  const ribs = series(5, (i) => {
    const path = trace(8, (t) => chest(mix(Math.max(3, 24 - 8 * i), 74, t), 1.47 + 0.1 * i - 0.07 * sin(150 * t)));
    return tube(path, (t) => 0.018 + 0.018 * ramp(0, 0.5, t), 5);
  });
  const collar = series(3, (i) =>
    sheet(24, 1, (u, v) => chest(360 * u, 1.91 + 0.065 * i + 0.085 * v - 0.02 * cos(360 * u), 0.05 - 0.035 * v)).rimmed(
      0.04,
    ),
  );
  const cloak = drape(
    form([
      [0.15, 0.82, 0.66, -0.18],
      [1.3, 0.64, 0.42, -0.12],
      [1.9, 0.58, 0.36, -0.08],
      [2.1, 0.36, 0.22, -0.06],
    ]),
    { angles: [112, 248], heights: [0.16, 2.1], folds: 7, depth: 0.07, tatter: 0.3 },
  );
  const { plates, trim } = pauldron(0.28, 3);
  const spikes = [-0.13, 0, 0.13].map((z) =>
    lathe(5, [0.05, 0, 0, 0.24 - 0.6 * Math.abs(z)])
      .turn(220 * z)
      .move(0, 0.19 - 0.25 * Math.abs(z), z),
  );
  const shoulder = reshaped(
    (mesh) => mesh.turn(0, 0, -26).move(0.64, 1.94, -0.05),
    made(ARMOUR, plates),
    made(BRASS, trim, spikes),
  );
  return [
    ...on(
      'chest',
      made(FLESH, patch(chest, [58, 302], [1.32, 2.05], 14, 7).rimmed(0.08)),
      detailed(2, made(FURNACE, patch(chest, [-64, 64], [1.33, 1.98], 14, 10, -0.05))),
      made(
        ARMOUR,
        collar,
        tube([chest(0, 1.95), chest(0, 1.8, 0.01), chest(0, 1.68)], (t) => 0.05 - 0.04 * t),
      ),
      bothSides(made(SLAG, ribs), shoulder, made(BRASS, stud(0.075, 8).turn(-15, 25).move(0.36, 1.95, 0.24))),
    ),
    ...on('cape', made(CLOTH, cloak.rimmed(0.04)), detailed(0.4, made(CLOTH, cloak.lining(0.04)))),
  ];
}

export function kilt(): Part[] {
  const hips = form([
    [0.7, 0.58, 0.44, -0.02],
    [1.1, 0.45, 0.33, -0.04],
    [1.4, 0.33, 0.25, -0.05],
  ]);
  const straps = series(9, (i) =>
    sheet(2, 3, (u, v) => {
      const [reach, width] = i === 4 ? [0.72, 30] : [0.4, 22];
      const angle = 26 * (i - 4) + Math.sign(i - 4) * 4 + width * (u - 0.5);
      return hips(angle, 1.3 - (reach - 0.12 * Math.abs(u - 0.5)) * (1 - v), 0.045 + 0.02 * sin(180 * u) - 0.03 * v);
    }).rimmed(0.04),
  );
  const hems = tube(
    trace(5, (t) => hips(15, mix(0.65, 1.28, t), 0.045 - 0.03 * t)),
    0.014,
    4,
  ).pair();
  const rune = blade([0, -0.17, 0.05, 0.03, 0, 0.12, -0.05, 0.03], 0.03)
    .turn(-15)
    .move(...hips(0, 0.88, 0.058));
  const bosses = [30, 56, 82, 108].flatMap((angle) =>
    stud(0.036, 6)
      .turn(-18, angle)
      .move(...hips(angle, 1, 0.052))
      .pair(),
  );
  const sun = blade(
    series(24, (i) => [cos(15 * i), sin(15 * i)].map((part) => part * (i % 2 ? 0.1 : 0.16))).flat(),
    0.07,
    0.55,
  );
  return on(
    'skirt',
    made(CLOTH, drape(hips, { angles: ALL_ROUND, heights: [0.74, 1.32], folds: 16, depth: 0.028, tatter: 0.03 })),
    detailed(0.4, made(SLAG, patch(hips, ALL_ROUND, [0.76, 1.3], 12, 1, -0.05).insideOut())),
    made(ARMOUR, straps, patch(hips, ALL_ROUND, [1.26, 1.4], 20, 1, 0.05).rimmed(0.1)),
    made(BRASS, bosses, hems, sun.move(0, 1.31, 0.3)),
    detailed(3, made(EMBER, rune, stud(0.05, 8).move(0, 1.31, 0.333))),
  );
}
