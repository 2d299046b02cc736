import { type Blueprint, closeUp, detailed, made, on, reshaped, smoothed } from '../blueprint';
import { BRASS, coated, glowing, OAK, ROPE, worn } from '../finish/materials';
import { ALL_ROUND, form, hoop, lathe, patch, tube } from '../geometry/lofts';
import { cos, mix, pulse, ramp, series, sin, trace } from '../geometry/scalar';
import { blade, box } from '../geometry/solids';
import { bombParts } from './bomb';
import { BOLT_AT, boltParts, bowstring, crossbowParts, STRING_AT, unfletched } from './crossbow';
import { displayed } from './display';
import { swordParts } from './sword';

export const sword = (): Blueprint =>
  displayed(
    on(
      'item',
      reshaped((mesh) => mesh.move(0, -0.2, 0).scale(0.95, 0.8, 0.95).turn(0, 0, 162).move(0, 0.3, 0), swordParts()),
    ),
    0.48,
  );

export function crossbow(): Blueprint {
  const whole = [
    crossbowParts(),
    reshaped((mesh) => mesh.turn(90).move(...STRING_AT), bowstring()),
    reshaped((mesh) => mesh.turn(90).move(...BOLT_AT), boltParts()),
  ];
  return displayed(
    on(
      'item',
      reshaped((mesh) => mesh.move(0, -0.06, -0.1).scale(1.15).turn(-62, 180).move(0, 0.27, 0), ...whole),
    ),
    0.46,
  );
}

/** Three shells in a slatted tray, and a fourth that will not keep still. */
export function bombs(): Blueprint {
  const shells = series(3, (i) =>
    reshaped(
      (mesh) =>
        mesh
          .scale(1.2)
          .turn(28, 0, 10)
          .move(0, 0.082, 0.086)
          .turn(0, 120 * i + 60),
      bombParts(),
    ),
  );
  const staves = box(0.082, 0.06, 0.014).turn(12).move(0, 0.03, 0.162).around(12);
  const top = reshaped((mesh) => mesh.scale(1.2).move(0, 0.19, 0), bombParts());
  return displayed(
    [
      ...shells.flat(),
      ...made(OAK, staves),
      ...made(BRASS, lathe(12, [0.175, 0.022, 0.18, 0.04]).turn(0, 15)),
      ...on('item', top),
    ],
    0.38,
    (t) => ({ item: { yaw: 360 * t, roll: 14 * sin(720 * t), y: 0.05 * pulse(2 * t) } }),
  );
}

/** A quiver, with its bolts fanned points up. */
export function bolts(): Blueprint {
  const quiver = lathe(10, [0, -0.18, 0.02, -0.17, 0.033, -0.12, 0.046, 0.05, 0.056, 0.075, 0.046, 0.075, 0, 0.04]);
  const strap = tube(
    trace(16, (t) => [mix(0.034, 0.047, t) * sin(720 * t), mix(-0.11, 0.055, t), mix(0.034, 0.047, t) * cos(720 * t)]),
    0.005,
    4,
  );
  const fan = series(5, (i) =>
    reshaped(
      (mesh) =>
        mesh
          .move(0, 0.17 + 0.012 * (i % 3), 0)
          .turn(8)
          .move(0, -0.1, 0.004)
          .turn(0, 72 * i),
      unfletched(),
    ),
  );
  const parts = [
    made(worn([128, 78, 50], 0.35, 0, 25), quiver),
    made(ROPE, strap),
    made(BRASS, hoop(0.054, 0.007, 10, 4).move(0, 0.066, 0), hoop(0.034, 0.006, 10, 4).move(0, -0.115, 0)),
    ...fan,
  ];
  return displayed(
    on(
      'item',
      reshaped((mesh) => mesh.scale(1.1).turn(0, 0, 20).move(0, 0.235, 0), ...parts),
    ),
    0.45,
  );
}

const FLASK = form([
  [0, 0, 0, 0],
  [0.006, 0.045, 0.04, 0],
  [0.045, 0.088, 0.07, 0],
  [0.1, 0.095, 0.075, 0],
  [0.15, 0.06, 0.05, 0],
  [0.185, 0.026, 0.026, 0],
  [0.235, 0.023, 0.023, 0],
]);

/** A flask of red light, with a heart on each face. */
export function potion(): Blueprint {
  const draught = coated(glowing([150, 12, 34], 0.45), glowing([255, 52, 60], 0.7), ({ point }) =>
    ramp(0.1, 0.22, point[1]),
  );
  const glass = worn([150, 186, 196], 1, 0.3, 10, 0);
  const outline = trace(15, (t) => 360 - 337.5 * t).flatMap((a) => [
    0.034 * sin(a) ** 3,
    0.028 * cos(a) - 0.011 * cos(2 * a) - 0.004 * cos(3 * a),
  ]);
  const ribs = [60, 120].flatMap((angle) =>
    tube(
      trace(8, (t) => FLASK(angle, 0.006 + 0.18 * t, 0.002)),
      0.004,
      4,
    ).pair(),
  );
  const parts = [
    smoothed(
      detailed(
        2,
        made(draught, patch(FLASK, ALL_ROUND, [0, 0.135], 14, 9)),
        made(glass, patch(FLASK, ALL_ROUND, [0.135, 0.235], 14, 6), hoop(0.026, 0.008, 10, 4).move(0, 0.235, 0)),
      ),
    ),
    made(worn([160, 122, 84], 0.05, 0, 60), lathe(8, [0.018, 0.23, 0.024, 0.275, 0, 0.278])),
    closeUp(
      made(
        ROPE,
        [0.19, 0.2].map((y) => hoop(0.027, 0.005, 8, 4).move(0, y, 0)),
      ),
      made(BRASS, ribs),
    ),
    detailed(3, made(glowing([255, 226, 190], 0.6), blade(outline, 0.014).move(0, 0.09, 0.076).around(2))),
  ];
  return displayed(
    on(
      'item',
      reshaped((mesh) => mesh.scale(1.1).turn(0, 0, 10).move(0, 0.07, 0), ...parts),
    ),
    0.38,
  );
}
