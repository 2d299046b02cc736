import { closeUp, detailed, made, type Part, smoothed } from '../blueprint';
import { BRASS, COLD_BLUE, glowing, LEATHER, POLISHED } from '../finish/materials';
import { ball, curve, hoop, lathe, skin, tube } from '../geometry/lofts';
import { series, trace } from '../geometry/scalar';
import { blade } from '../geometry/solids';
import { rune } from '../geometry/strokes';
import type { Vec } from '../geometry/vector';

/** Across the blade from edge to edge: two bevels, and a fuller between them. */
const FACE = [
  [-1, 0],
  [-0.4, 1],
  [-0.22, 0.5],
  [0.22, 0.5],
  [0.4, 1],
];
/** Height, half width and half thickness. */
const TAPER = [
  [0.065, 0.028, 0.008],
  [0.11, 0.031, 0.008],
  [0.17, 0.027, 0.008],
  [0.28, 0.027, 0.007],
  [0.4, 0.029, 0.007],
  [0.46, 0.022, 0.005],
  [0.53, 0, 0],
];

/** The middle of its grip is at the origin, its point is up and its flats face along z. */
export function swordParts(): Part[] {
  const section = [...FACE, ...FACE.map(([x, z]) => [-x, -z]), FACE[0]];
  const steel = skin(TAPER.map(([y, width, depth]) => section.map(([x, z]): Vec => [x * width, y, z * depth])));
  const quillon = tube(
    curve(6, [0, 0.062, 0], [0.045, 0.06, 0], [0.078, 0.07, 0], [0.092, 0.092, 0]),
    (t) => 0.012 - 0.006 * t,
    6,
  );
  const shield = blade([0, -0.022, 0.03, 0, 0.016, 0.016, 0, 0.042, -0.016, 0.016, -0.03, 0], 0.028, 0.6);
  const grip = lathe(8, trace(12, (t) => [0.013 + (Math.round(12 * t) % 2) * 0.002, 0.115 * t - 0.06]).flat());
  const pommel = lathe(8, [0, -0.108, 0.016, -0.1, 0.024, -0.084, 0.016, -0.068, 0.01, -0.06]);
  const runes = series(5, (i) => rune(i + 2, 0.02, 0.0028).map((mesh) => mesh.move(0, 0.13 + 0.032 * i, 0.0052)));
  return [
    ...detailed(5, made(POLISHED, steel)).map((part) => ({ ...part, crease: 12 })),
    ...made(BRASS, quillon.pair(), shield.move(0, 0.064, 0), pommel, hoop(0.014, 0.004, 8, 4).move(0, -0.06, 0)),
    ...smoothed(made(BRASS, ball(0.011, 6, 4).move(0.093, 0.096, 0).pair()), made(LEATHER, grip)),
    ...closeUp(
      detailed(
        6,
        made(
          glowing(COLD_BLUE, 0.7),
          runes.flat().flatMap((mesh) => mesh.around(2)),
        ),
      ),
    ),
    ...detailed(3, made(glowing(COLD_BLUE, 0.6), ball(0.009, 6, 2).scale(1, 1.4, 0.8).move(0, 0.068, 0.014).around(2))),
  ];
}
