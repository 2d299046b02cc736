import { detailed, made, on, type Part, reshaped } from '../../blueprint';
import { BRASS, IRON, OAK, POLISHED, STEEL } from '../../finish/materials';
import { lathe, sheet, tube } from '../../geometry/lofts';
import { graph, mix, sin, trace } from '../../geometry/scalar';
import { blade, box } from '../../geometry/solids';
import type { Vec } from '../../geometry/vector';
import { WINE } from './palette';

export function halberd(): Part[] {
  const crescent = trace(6, (t) => [0.045 + 0.034 * sin(180 * t), mix(-0.085, 0.085, t)]).flat();
  const axe = blade([...crescent, 0.015, 0.036, -0.045, 0.02, -0.045, -0.02, 0.015, -0.036], 0.011);
  const fluke = blade([0.022, -0.016, 0.022, 0.016, -0.015, 0.012, -0.055, -0.028, -0.012, -0.01], 0.01, 0.4);
  const spear = blade([0, 0.1, -0.018, 0, -0.006, -0.03, 0.006, -0.03, 0.018, 0], 0.012, 0.1);
  const collar = lathe(6, [0.009, -0.008, 0.015, 0, 0.009, 0.008]);
  const parts = [
    made(OAK, lathe(6, [0.009, 0.05, 0.009, 0.8])),
    made(POLISHED, axe.move(0.052, 0.77, 0), fluke.move(-0.025, 0.77, 0), spear.move(0, 0.855, 0)),
    made(IRON, box(0.022, 0.13, 0.022).move(0, 0.765, 0), lathe(6, [0, 0.012, 0.012, 0.05, 0.01, 0.085])),
    made(
      BRASS,
      [0.41, 0.52, 0.695, 0.83].map((y) => collar.move(0, y, 0)),
    ),
  ];
  // Half turned, so that the blade shows from the front as well as from the side.
  const held = reshaped((mesh) => mesh.turn(0, -42).move(0.215, 0, 0.137), ...parts);
  return on('rightHand', detailed(1.6, held));
}

/** A kite shield that bears the visor's mark. */
export function shield(): Part[] {
  const outline = graph([
    [0, 0],
    [0.25, 0.048],
    [0.6, 0.08],
    [1, 0.086],
  ]);
  const face = (across: number, up: number, lift = 0): Vec => {
    const x = across * outline(up)[0];
    return [x, 0.3 * up - 0.19 + 0.022 * up * (1 - Math.abs(across)), lift - 2.6 * x * x];
  };
  const board = sheet(6, 7, (u, v) => face(2 * u - 1, v));
  const edge = [trace(7, (t) => face(1, t)), trace(3, (t) => face(t, 1))].flatMap((path) =>
    tube(path, 0.006, 4).pair(),
  );
  const bar = sheet(6, 1, (u, v) => face(1.4 * u - 0.7, 0.7 + 0.07 * v + 0.3 * Math.abs(u - 0.5), 0.004));
  const stem = sheet(2, 3, (u, v) => face((u - 0.5) * 0.3 * v, mix(0.16, 0.72, v), 0.004));
  const held = reshaped(
    (mesh) => mesh.turn(-4, -32).move(-0.232, 0.465, 0.167),
    detailed(2, made(WINE, board)),
    detailed(5, made(BRASS, bar, stem)),
    made(OAK, board.lining(0.008)),
    detailed(1.6, made(STEEL, edge)),
  );
  return on('leftHand', held);
}
