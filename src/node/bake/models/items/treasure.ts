import { type Blueprint, chiselled, closeUp, detailed, made, on, reshaped, smoothed, standIn } from '../blueprint';
import { COLD_BLUE, coated, GLEAMING, glowing, ROPE, VIOLET, worn } from '../finish/materials';
import { ball, curve, hoop, lathe, tube } from '../geometry/lofts';
import { dice } from '../geometry/noise';
import { cos, pulse, ramp, series, sin } from '../geometry/scalar';
import { blade, box } from '../geometry/solids';
import { displayed } from './display';

const gem = (radius: number) => lathe(6, [0, -radius, radius, 0, 0.6 * radius, 0.5 * radius, 0, 0.5 * radius]);

export function key(): Blueprint {
  const lobes = series(3, (i) =>
    hoop(0.034, 0.01, 10, 5)
      .turn(90)
      .move(0, 0.044, 0)
      .turn(0, 0, 105 * (i - 1))
      .move(0, 0.11, 0),
  );
  const shank = lathe(
    8,
    [0, -0.19, 0.013, -0.18, 0.012, 0.02, 0.022, 0.032, 0.012, 0.044, 0.024, 0.06, 0.012, 0.076, 0.012, 0.1],
  );
  const wards = [0.075, 0.045, 0.075].map((reach, i) => box(reach, 0.02, 0.014).move(reach / 2, -0.165 + 0.03 * i, 0));
  const parts = [
    detailed(2, made(GLEAMING, lobes, shank, wards, box(0.03, 0.08, 0.012).move(0.016, -0.135, 0))),
    chiselled(detailed(3, made(glowing([255, 70, 60], 0.6), gem(0.02).turn(90).move(0, 0.112, 0.01).around(2)))),
  ];
  return displayed(
    on(
      'item',
      reshaped((mesh) => mesh.turn(0, 0, -20).move(0, 0.25, 0), ...parts),
    ),
    0.44,
  );
}

/** A spilt purse, with one coin dancing over it. */
export function gold(): Blueprint {
  const roll = dice(31);
  const coin = lathe(8, [0, -0.004, 0.028, -0.004, 0.028, 0.004, 0, 0.003]);
  const heap = series(30, (i) => {
    const reach = 0.033 * Math.sqrt(i);
    return coin
      .turn(roll(5, 30) * ramp(0.2, 0.12, reach), 0, roll(-10, 10))
      .move(0, 0.009 + 0.075 * ramp(0.16, 0, reach), reach)
      .turn(0, 137.5 * i)
      .move(0.02, 0, 0.04);
  });
  const stacks = [7, 4].flatMap((count, stack) =>
    series(count, (i) =>
      coin.move(0.17 - 0.3 * stack + roll(-0.004, 0.004), 0.005 + 0.0095 * i + 0.01, -0.04 + 0.17 * stack),
    ),
  );
  const purse = lathe(
    16,
    [0, 0, 0.075, 0.004, 0.1, 0.05, 0.088, 0.11, 0.036, 0.165, 0.034, 0.178, 0.064, 0.215, 0.02, 0.19],
  )
    .warp(([x, y, z]) => {
      const pleat = 1 + 0.16 * ramp(0.06, 0.2, y) * Math.cos(8 * Math.atan2(x, z));
      return [x * pleat - y * y, y, z * pleat];
    })
    .move(-0.07, 0, -0.1);
  const medal = lathe(
    12,
    [0, -0.008, 0.03, -0.004, 0.04, -0.004, 0.048, -0.008, 0.048, 0.008, 0.04, 0.004, 0.03, 0.004, 0, 0.008],
  );
  const mound = lathe(10, [0.15, 0, 0.09, 0.03, 0.04, 0.066, 0, 0.076]).move(0.02, 0, 0.04);
  return displayed(
    [
      ...smoothed(
        made(worn([118, 56, 52], 0.15, 0, 20), purse),
        made(ROPE, hoop(0.04, 0.007, 8, 4).move(-0.099, 0.17, -0.1)),
      ),
      ...closeUp(detailed(3, made(GLEAMING, heap, stacks)), made(worn([176, 130, 48], 0.5, 0.8, 40), mound)),
      ...standIn(made(GLEAMING, mound.scale(1.2))),
      ...on('item', detailed(3, made(GLEAMING, medal.turn(90).move(0.03, 0.2, 0.05)))),
    ],
    0.3,
    (t) => ({ item: { yaw: 720 * t, y: 0.06 * pulse(2 * t) } }),
  );
}

/** A winged chalice, with a crystal burning above its bowl. */
export function relic(): Blueprint {
  const chalice = lathe(
    12,
    [
      0, 0, 0.075, 0, 0.072, 0.012, 0.03, 0.032, 0.014, 0.06, 0.028, 0.08, 0.014, 0.1, 0.03, 0.12, 0.07, 0.15, 0.082,
      0.2, 0.092, 0.22, 0.078, 0.218, 0, 0.16,
    ],
  );
  const feather = blade([0, -0.06, 0.015, 0, 0.01, 0.045, -0.004, 0.07, -0.014, 0.01], 0.01, 0.3);
  const wing = series(4, (i) =>
    feather
      .move(0, 0.06, 0)
      .scale(1.15 - 0.17 * i)
      .turn(0, 0, -22 - 24 * i)
      .move(0.08, 0.17 - 0.006 * i, 0),
  );
  const handle = tube(curve(5, [0.085, 0.165, 0], [0.1, 0.125, 0], [0.07, 0.09, 0], [0.02, 0.08, 0]), 0.007, 4);
  const crystal = lathe(6, [0, 0.215, 0.04, 0.275, 0.032, 0.32, 0, 0.385]);
  const light = coated(glowing(VIOLET, 0.75), glowing([240, 214, 255]), ({ normal }) =>
    ramp(0.2, 1, Math.abs(normal[0])),
  );
  const pearls = series(5, (i) =>
    ball(0.008, 5, 3).move(0.066 * sin(72 * i), 0.29 + 0.02 * cos(72 * i), 0.066 * cos(72 * i)),
  );
  const parts = [
    detailed(
      2,
      made(
        GLEAMING,
        chalice,
        [...wing, handle].flatMap((mesh) => mesh.pair()),
      ),
    ),
    closeUp(detailed(3, made(glowing(COLD_BLUE, 0.7), gem(0.014).turn(100).move(0, 0.182, 0.08).around(6), pearls))),
    chiselled(detailed(4, made(light, crystal))),
  ];
  return displayed(
    on(
      'item',
      reshaped((mesh) => mesh.scale(1.1).move(0, 0.07, 0), ...parts),
    ),
    0.48,
  );
}
