import { bothSides, detailed, made, on, type Part } from '../../blueprint';
import { BRASS, LEATHER, STEEL } from '../../finish/materials';
import { ALL_ROUND, form, hoop, patch, sheet, stud, tube } from '../../geometry/lofts';
import { noise } from '../../geometry/noise';
import { cos, mix, series, sin, trace } from '../../geometry/scalar';
import { blade } from '../../geometry/solids';
import type { Vec } from '../../geometry/vector';
import { drape } from '../attire';
import { BLUED, CRIMSON, GOLD_THREAD, WINE } from './palette';

export function torso(): Part[] {
  const cuirass = form(
    [
      [0.44, 0.07, 0.055, 0],
      [0.49, 0.076, 0.06, 0.003],
      [0.57, 0.112, 0.082, 0.008],
      [0.63, 0.115, 0.07, 0.002],
      [0.675, 0.05, 0.045, 0],
    ],
    0.22,
  );
  const point = (angle: number, y: number) => y + 0.04 * (1 - Math.abs(angle) / 100) ** 2;
  const plackart = series(2, (i) =>
    sheet(12, 2, (u, v) => {
      const angle = mix(-100, 100, u);
      return cuirass(angle, mix(0.45, point(angle, 0.485 + 0.028 * i), v), 0.009 - 0.004 * i);
    }).rimmed(0.006),
  );
  const flutes = series(3, (i) =>
    tube(
      trace(5, (t) => cuirass(mix(10 + 14 * i, 30 + 19 * i, t * t), mix(0.52, 0.62 - 0.012 * i, t))),
      (t) => 0.0045 - 0.003 * t,
      4,
    ),
  );
  const cowl = sheet(20, 6, (u, v) => {
    const radius = mix(0.098, 0.058, v) + 0.012 * sin(180 * v) + 0.005 * sin(900 * v + 200 * sin(360 * u));
    return [radius * sin(360 * u), 0.645 + 0.05 * v - 0.022 * cos(360 * u), 0.006 + radius * 0.95 * cos(360 * u)];
  });
  const cape = drape(
    form([
      [0.05, 0.215, 0.215, -0.05],
      [0.4, 0.165, 0.135, -0.03],
      [0.6, 0.135, 0.09, -0.02],
      [0.68, 0.07, 0.055, -0.01],
    ]),
    { angles: [108, 252], heights: [0.06, 0.68], folds: 5, depth: 0.02, tatter: 0.07 },
  );
  const badge = blade(
    [0, -0.035, 0.008, -0.008, 0.03, 0.012, 0.008, 0.008, 0, 0.02, -0.008, 0.008, -0.03, 0.012, -0.008, -0.008],
    0.012,
    0.3,
  );
  return [
    ...on(
      'chest',
      made(BLUED, patch(cuirass, ALL_ROUND, [0.44, 0.675], 20, 8)),
      made(
        STEEL,
        plackart,
        flutes.flatMap((mesh) => mesh.pair()),
      ),
      made(CRIMSON, cowl),
      made(BRASS, badge.move(...cuirass(0, 0.588)), stud(0.016, 8).turn(-20, 25).move(0.066, 0.625, 0.074).pair()),
    ),
    ...on('cape', made(WINE, cape), detailed(0.4, made(WINE, cape.lining(0.004)))),
  ];
}

export function skirts(): Part[] {
  const robe = form([
    [0.02, 0.175, 0.155, 0],
    [0.2, 0.138, 0.118, 0],
    [0.38, 0.1, 0.08, 0],
    [0.46, 0.072, 0.056, 0],
  ]);
  const cloth = drape(robe, { angles: ALL_ROUND, heights: [0.03, 0.46], folds: 13, depth: 0.017, tatter: 0.02 });
  const tabard = (u: number, v: number, lift = 0) => {
    const y = mix(0.09 + 0.1 * Math.abs(u - 0.5), 0.45, v);
    const [, , z] = robe(0, y, 0.02 * (1 - v ** 3) + 0.008 + lift);
    const x = (u - 0.5) * mix(0.1, 0.07, v);
    return [x, y, z + 0.003 * noise([x * 3, y, 0], 9)] as Vec;
  };
  const border = [0, 0.86].map((from) => sheet(1, 7, (u, v) => tabard(from + 0.14 * u, v, 0.002)));
  const tassets = series(3, (i) =>
    sheet(6, 1, (u, v) =>
      robe(mix(28, 118, u), 0.405 - 0.04 * i + 0.05 * v - 0.012 * sin(180 * u), mix(0.026, 0.012, v) + 0.003 * i),
    ).rimmed(0.007),
  );
  return [
    ...on(
      'skirt',
      made(CRIMSON, cloth),
      made(WINE, sheet(4, 7, tabard).rimmed(0.012)),
      detailed(
        1.5,
        made(
          GOLD_THREAD,
          border,
          sheet(2, 1, (u, v) => tabard(u, 0.05 * v, 0.003)),
        ),
      ),
      bothSides(made(BLUED, tassets)),
      made(LEATHER, patch(robe, ALL_ROUND, [0.438, 0.466], 16, 1, 0.017).rimmed(0.012)),
      made(BRASS, stud(0.024, 8).move(0, 0.45, 0.08), hoop(0.024, 0.004, 10, 4).turn(90).move(0, 0.45, 0.08)),
    ),
  ];
}
