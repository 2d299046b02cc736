import { type Blueprint, detailed, made, moved, on } from '../blueprint';
import { FIRE } from '../dressing/fire';
import { BRASS, IRON, worn } from '../finish/materials';
import { curve, hoop, lathe, link, sheet, stud, tube } from '../geometry/lofts';
import { dice, noise } from '../geometry/noise';
import { rock } from '../geometry/rocks';
import { mix, ramp, series, sin } from '../geometry/scalar';
import { blade } from '../geometry/solids';
import type { Vec } from '../geometry/vector';
import { rooted } from '../motion/skeleton';

export function sconce(): Blueprint {
  const roll = dice(14);
  const back = blade([0, -0.13, 0.036, -0.06, 0.03, 0.07, 0, 0.11, -0.03, 0.07, -0.036, -0.06], 0.02, 0.8);
  const arm = tube(curve(5, [0, 0.64, 0], [0, 0.655, 0.07], [0, 0.71, 0.122], [0, 0.78, 0.13]), 0.009, 4);
  const stay = tube(curve(1, [0, 0.77, 0], [0, 0.79, 0.11]), 0.006, 4);
  const prong = tube(
    curve(3, [0, 0.77, 0.008], [0, 0.81, 0.042], [0, 0.86, 0.052], [0, 0.9, 0.068]),
    (t) => 0.007 - 0.005 * t * t,
    3,
  );
  const band = lathe(8, [0.05, 0.84, 0.058, 0.84, 0.06, 0.856, 0.05, 0.856]);
  const coals = rock([0.024, 0.018, 0.022], roll, 7).move(0, 0.856, 0.024).around(3);
  const basket = [
    ...made(IRON, prong.around(6), band),
    ...detailed(1.5, made(FIRE, lathe(6, [0, 0.78, 0.038, 0.815, 0.048, 0.85, 0, 0.86]), coals)),
  ];
  return {
    parts: [
      ...made(IRON, back.move(0, 0.71, 0.004), arm, stay, stud(0.01).move(0, 0.71, 0.014)),
      ...moved([0, 0, 0.13], basket),
    ],
  };
}

export function banner(): Blueprint {
  const top = 1.38;
  const hang = (x: number, y: number, lift = 0): Vec => [
    x,
    y,
    0.04 + lift + 0.012 * sin(2100 * x + 90 * y) * ramp(1.5, 0.7, y),
  ];
  const hem = (x: number) => 0.55 + 0.6 * (0.21 - Math.abs(x)) + 0.07 * Math.abs(noise([x, 0, 0], 22));
  const strip = (from: number, to: number, columns: number, lift: number) =>
    sheet(columns, 7, (u, v) => hang(mix(from, to, u), mix(hem(mix(from, to, u)), top, v), lift));
  const ring = lathe(16, [0.11, 0, 0.088, 0]).turn(90);
  const star = lathe(8, [1, 0, 0.5, 0, 0, 0])
    .turn(90)
    .warp(([x, y]) => (Math.abs(x * y) > 0.01 ? [x * 0.04, y * 0.04, 0] : [x * 0.075, y * 0.19, 0]));
  const emblem = [ring, star].map((mesh) => mesh.warp(([x, y]) => hang(x, y + 1.06, 0.006)));
  const rod = lathe(6, [0, -0.25, 0.018, -0.232, 0.008, -0.215, 0.008, 0.215, 0.018, 0.232, 0, 0.25]);
  return {
    parts: [
      ...made(BRASS, rod.turn(0, 0, 90).move(0, top, 0.04)),
      ...made(IRON, tube(curve(1, [0.19, top + 0.01, 0], [0.19, top, 0.05]), 0.008, 4).pair()),
      ...on(
        'cloth',
        detailed(2, made(worn([58, 82, 148], 0.08, 0, 6), strip(-0.21, 0.21, 21, 0))),
        detailed(
          2,
          made(worn([188, 148, 72], 0.2, 0.2, 14), strip(-0.19, -0.17, 1, 0.004), strip(0.17, 0.19, 1, 0.004), emblem),
        ),
      ),
    ],
    skeleton: rooted({ cloth: { pivot: [0, top, 0.04] } }),
    clips: {
      idle: (t) => ({ cloth: { pitch: -2.5 * sin(180 * t) ** 2, yaw: 2 * sin(360 * t), roll: 0.5 * sin(720 * t) } }),
    },
  };
}

export function chains(): Blueprint {
  const manacle = (x: number, links: number) => {
    const cuff = lathe(10, [0.03, -0.014, 0.038, -0.014, 0.038, 0.014, 0.03, 0.014, 0.03, -0.014]);
    return [
      blade([0, -0.05, 0.04, 0, 0, 0.05, -0.04, 0], 0.024, 0.8).move(0, 0.95, 0.002),
      hoop(0.02, 0.006, 8, 4).turn(0, 0, 90).move(0, 0.94, 0.022),
      ...series(links, (i) => link(i, 0.014).move(0, 0.91 - 0.034 * i, 0.024)),
      cuff.turn(70, 100 * x).move(0, 0.89 - 0.034 * links, 0.032),
    ].map((mesh) => mesh.move(x, 0, 0));
  };
  return { parts: made(IRON, manacle(-0.15, 9), manacle(0.15, 7)) };
}
