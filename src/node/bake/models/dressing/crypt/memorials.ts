import { type Blueprint, chiselled, closeUp, detailed, made, reshaped } from '../../blueprint';
import { BRASS, dusty, IRON, mossy, OAK, STEEL, STONE, worn } from '../../finish/materials';
import { hoop, lathe, sheet, tube } from '../../geometry/lofts';
import { cos, mix, sin, trace } from '../../geometry/scalar';
import { blade, box } from '../../geometry/solids';
import { stroke } from '../../geometry/strokes';
import type { Vec } from '../../geometry/vector';

export function shield(): Blueprint {
  const halfWidth = (y: number) => 0.17 * Math.sqrt(Math.max(0.0004, 1 - ((0.2 - y) / 0.42) ** 3));
  const bowed = (x: number, y: number, lift = 0): Vec => [x, 0.98 + y, 0.085 - 1.3 * x * x + lift];
  const field = (from: number, to: number) =>
    sheet(3, 8, (u, v) => {
      const y = mix(-0.22, 0.2, v * v);
      return bowed(mix(from, to, u) * halfWidth(y), y);
    });
  const edge = trace(8, (v) => mix(-0.22, 0.2, v * v)).map((y) => bowed(halfWidth(y), y));
  const rim = tube([...edge, ...[0.11, 0.055, 0].map((x) => bowed(x, 0.2))], 0.011, 4);
  const chevron = stroke([-0.135, -0.05, 0, 0.08, 0.135, -0.05], 0.05, 4);
  const stars = [-0.09, 0, 0.09].map((x) =>
    blade([0, -0.036, 0.024, 0, 0, 0.036, -0.024, 0], 0.012, 0.3).move(x, x ? 0.135 : -0.085, 0),
  );
  const charges = [...chevron, ...stars].map((mesh) => mesh.warp(([x, y, z]) => bowed(x, y, z + 0.004)));
  const head = blade([0, -0.06, 0.026, -0.025, 0, 0.1, -0.026, -0.025], 0.014, 0.1).move(0, 0.42, 0);
  const spear = [...made(OAK, lathe(5, [0, -0.46, 0.011, -0.45, 0.009, 0.38])), ...made(STEEL, head)];
  return {
    parts: [
      ...detailed(
        2,
        made(worn([58, 82, 148], 0.3, 0, 12), field(-1, 0)),
        made(worn([44, 58, 104], 0.3, 0, 12), field(0, 1)),
      ),
      ...made(IRON, rim.pair()),
      ...detailed(2, made(BRASS, charges)),
      ...[1, -1].flatMap((way) =>
        reshaped((mesh) => mesh.turn(0, 0, 36 * way).move(0, 0.97, 0.03 + 0.01 * way), detailed(3, spear)),
      ),
    ],
  };
}

export function headstones(): Blueprint {
  const stone = dusty(mossy(STONE, 9, 0.35), 0.07);
  const arch = trace(8, (t) => [0.085 * cos(180 * t), 0.07 + 0.085 * sin(180 * t)]).flat();
  const rounded = [
    ...made(stone, blade([-0.095, -0.15, 0.095, -0.15, 0.095, 0.06, ...arch, -0.095, 0.06], 0.045, 0.88)),
    ...closeUp(
      made(
        stone,
        [box(0.022, 0.17, 0.02), box(0.1, 0.022, 0.018).move(0, 0.035, 0)].map((bar) => bar.move(0, 0.02, 0.024)),
      ),
    ),
  ];
  const wheeled = made(
    stone,
    box(0.05, 0.36, 0.036).move(0, 0.18, 0),
    box(0.19, 0.045, 0.032).move(0, 0.265, 0),
    hoop(0.062, 0.012, 12, 4).turn(90).move(0, 0.265, 0),
    box(0.12, 0.06, 0.06).move(0, 0.025, 0),
  );
  const broken = blade(
    [-0.075, -0.08, 0.075, -0.08, 0.075, 0.02, 0.03, 0.05, 0.01, 0.035, -0.04, 0.1, -0.075, 0.085],
    0.04,
    0.88,
  );
  return {
    parts: chiselled(
      reshaped((mesh) => mesh.turn(-11, 0, 4).move(-0.19, 0.14, 0.07), rounded),
      reshaped((mesh) => mesh.turn(-9, 0, -6).move(0.01, 0, 0.095), wheeled),
      made(stone, broken.turn(-14, -10, -3).move(0.22, 0.07, 0.075)),
    ),
  };
}
