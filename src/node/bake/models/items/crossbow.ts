import { type Blueprint, closeUp, detailed, made, on, type Part, reshaped, smoothed } from '../blueprint';
import { AMBER, BRASS, glowing, IRON, LEATHER, OAK, POLISHED, ROPE, worn } from '../finish/materials';
import { ALL_ROUND, curve, form, hoop, lathe, patch, stud, tube } from '../geometry/lofts';
import { series } from '../geometry/scalar';
import { blade, box } from '../geometry/solids';
import type { Vec } from '../geometry/vector';

const TIP: Vec = [0.15, 0.088, 0.15];
/** The middle of the string when it is slack, and of a loaded bolt. */
export const STRING_AT: Vec = [0, TIP[1], TIP[2]];
export const BOLT_AT: Vec = [0, 0.094, 0.16];

export function unfletched(): Part[] {
  const head = blade([0, -0.012, 0.017, -0.024, 0.012, 0.012, 0, 0.04, -0.012, 0.012, -0.017, -0.024], 0.01, 0.3).move(
    0,
    0.11,
    0,
  );
  return [
    ...smoothed(
      detailed(3, made(worn([176, 140, 96], 0.3, 0, 20, 0), lathe(5, [0, -0.145, 0.005, -0.143, 0.005, 0.1]))),
    ),
    ...detailed(2, made(POLISHED, head, head.turn(0, 90))),
    ...closeUp(made(BRASS, lathe(5, [0.005, 0.075, 0.007, 0.08, 0.007, 0.1]))),
  ];
}

/** Centred on the origin, with its head up. */
export function boltParts(): Part[] {
  const vane = blade([-0.008, -0.026, 0.013, -0.036, 0.011, 0.004, -0.008, 0.032], 0.003).move(0.012, -0.105, 0);
  return [...unfletched(), ...detailed(2, made(worn([190, 52, 44], 0.1, 0, 30), vane.around(3)))];
}

/** In flight, spinning, with a bright streak behind it. */
export function bolt(): Blueprint {
  const streak = made(glowing(AMBER, 0.9), lathe(4, [0, -0.2, 0.011, -0.135, 0, -0.1]));
  return {
    parts: on(
      'shaft',
      reshaped((mesh) => mesh.scale(1.9, 1.4, 1.9).turn(90), boltParts(), detailed(3, streak)),
    ),
    skeleton: { joints: { shaft: { pivot: [0, 0, 0] } } },
    clips: { idle: (t) => ({ shaft: { roll: 360 * t } }) },
  };
}

/** Drawn downward from the origin, so that squashing it lets it go. Pitch it by 90° to lay it on the stock. */
export const bowstring = (): Part[] =>
  smoothed(
    detailed(
      6,
      made(
        ROPE,
        tube(
          [
            [0, -0.135, 0],
            [TIP[0], 0, 0],
          ],
          0.003,
          4,
        ).pair(),
      ),
    ),
  );

/** A crossbow for one hand, with no string. The middle of its grip is at the origin, and it shoots along +z. */
export function crossbowParts(): Part[] {
  const tiller = form([
    [-0.085, 0, 0, 0],
    [-0.075, 0.016, 0.018, 0],
    [-0.03, 0.02, 0.021, 0],
    [0.06, 0.018, 0.018, 0],
    [0.235, 0.015, 0.015, -0.003],
    [0.245, 0, 0, 0],
  ]);
  const stock = patch(tiller, ALL_ROUND, [-0.085, 0.245], 8, 24).turn(90).move(0, 0.066, 0);
  const grip = lathe(8, [0.017, -0.06, 0.013, -0.04, 0.015, 0, 0.013, 0.035, 0.02, 0.06]);
  const prod = tube(
    curve(8, [0, 0, 0.215], [0.06, 0, 0.207], [0.115, 0, 0.172], [TIP[0], 0, TIP[2]], [0.172, 0, 0.158]),
    (t) => 0.008 - 0.004 * t,
    6,
  )
    .scale(1, 1.9, 1)
    .warp(([x, y, z]) => [x, y + 0.074 + 0.09 * x, z]);
  const lashing = series(3, (i) =>
    hoop(0.009, 0.0035, 6, 3)
      .turn(0, 0, 90)
      .scale(1, 1.7, 1)
      .move(0.022 + 0.007 * i, 0.076, 0.214)
      .pair(),
  );
  const bands = [-0.055, 0.11, 0.19].map((z) =>
    patch(tiller, ALL_ROUND, [z, z + 0.014], 8, 1, 0.002)
      .turn(90)
      .move(0, 0.066, 0),
  );
  const rivets = [-0.015, 0.045].flatMap((z) => stud(0.005).turn(0, 90).move(0.022, 0.066, z).pair());
  const trigger = tube(curve(4, [0, 0.055, 0.04], [0, 0.035, 0.046], [0, 0.02, 0.062]), 0.004, 4);
  const nut = lathe(8, [0, -0.011, 0.012, -0.011, 0.012, 0.011, 0, 0.011]).turn(0, 0, 90).move(0, 0.087, 0.006);
  return [
    ...detailed(1.5, made(OAK, stock), made(LEATHER, grip)),
    ...smoothed(detailed(3, made(POLISHED, prod.pair()))),
    ...made(
      IRON,
      hoop(0.026, 0.004, 10, 4).scale(1.2, 1, 1).move(0, 0.066, 0.262),
      trigger,
      box(0.044, 0.022, 0.085).move(0, 0.066, 0.015),
    ),
    ...made(
      BRASS,
      bands,
      nut,
      lathe(8, [0, -0.08, 0.02, -0.072, 0.018, -0.058]),
      box(0.014, 0.005, 0.2).move(0, 0.085, 0.13),
    ),
    ...closeUp(
      made(ROPE, lashing.flat()),
      made(
        BRASS,
        rivets,
        hoop(0.009, 0.002, 8, 3).turn(90).move(0, 0.105, -0.04),
        box(0.004, 0.016, 0.004).move(0, 0.09, -0.04),
      ),
    ),
  ];
}
