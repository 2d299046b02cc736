import { type Blueprint, chiselled, closeUp, detailed, made, moved, on, standIn } from '../../blueprint';
import { BRASS, IRON, STEEL } from '../../finish/materials';
import { cog } from '../../geometry/cog';
import { curve, disc, lathe, stud, tube } from '../../geometry/lofts';
import { cos, mix, ramp, sin, trace } from '../../geometry/scalar';
import { box } from '../../geometry/solids';
import { stroke } from '../../geometry/strokes';
import type { Vec } from '../../geometry/vector';
import { rooted } from '../../motion/skeleton';
import { heated, MOLTEN } from '../fire';
import { chain, pendant, rivets, spokes } from '../ironwork';
import { WROUGHT } from './palette';

export function gears(): Blueprint {
  const wheels = [
    { at: [-0.06, 0.98, 0.05] as Vec, radius: 0.21, teeth: 16, turns: 1, metal: IRON, start: 0 },
    { at: [0.165, 1.17, 0.05] as Vec, radius: 0.112, teeth: 8, turns: -2, metal: BRASS, start: 10 },
    { at: [0.11, 0.74, 0.05] as Vec, radius: 0.112, teeth: 8, turns: -2, metal: BRASS, start: 0 },
  ];
  const parts = wheels.flatMap(({ at, radius, teeth, metal, start }, i) => {
    const bore = 0.62 * radius;
    const rim = [cog(radius, bore, 0.03, teeth), lathe(teeth, [bore, 0.015, bore, -0.015])].map((mesh) =>
      mesh.turn(90).turn(0, 0, start),
    );
    const axle = lathe(6, [0.22 * radius, -0.05, 0.22 * radius, 0.024, 0, 0.034]).turn(90);
    const wheel = [
      ...closeUp(detailed(3, chiselled(made(metal, rim))), made(WROUGHT, axle)),
      ...standIn(made(metal, disc(0.93 * radius, bore, teeth).move(0, 0, 0.015))),
      ...detailed(2, made(metal, spokes(teeth / 4 + 2, 1.08 * bore, 0.012))),
    ];
    return on(`wheel${i}`, moved(at, wheel));
  });
  const rails = [-0.06, 0.14].map((x) => box(0.05, 0.78, 0.022).move(x, 0.96, 0.011));
  const bolts = [-0.06, 0.14].flatMap((x) => [0.6, 1.32].map((y) => stud(0.014).move(x, y, 0.022)));
  const joints = Object.fromEntries(wheels.map(({ at }, i) => [`wheel${i}`, { pivot: at }]));
  return {
    parts: [
      ...closeUp(made(WROUGHT, rails)),
      ...standIn(
        made(
          WROUGHT,
          [-0.06, 0.14].flatMap((x) => stroke([x, 0.58, x, 1.34], 0.05)).map((mesh) => mesh.move(0, 0, 0.022)),
        ),
      ),
      ...closeUp(made(BRASS, bolts)),
      ...parts,
    ],
    skeleton: rooted(joints),
    clips: { idle: (t) => Object.fromEntries(wheels.map(({ turns }, i) => [`wheel${i}`, { roll: 360 * turns * t }])) },
  };
}

export function ladle(): Blueprint {
  const hot = heated(WROUGHT, ([, y]) => 0.3 * ramp(-0.62, -0.67, y) + 0.95 * ramp(-0.5, -0.44, y));
  const pot = lathe(12, [0, -0.66, 0.06, -0.65, 0.1, -0.61, 0.116, -0.54, 0.12, -0.47, 0.13, -0.445, 0.11, -0.445]);
  const yoke = tube(
    [
      [0.135, -0.54, 0],
      [0.14, -0.37, 0],
      [0.1, -0.32, 0],
      [0, -0.29, 0],
    ],
    0.012,
    4,
  );
  const drip = tube(curve(3, [0, -0.445, 0.128], [0, -0.48, 0.122], [0, -0.58, 0.11]), (t) => mix(0.014, 0.005, t), 4);
  const bolts = rivets(10, 0.124, 0.009).map((mesh) => mesh.turn(90).move(0, -0.535, 0));
  return pendant(
    WROUGHT,
    1.2,
    chain(WROUGHT, [0, -0.02, 0], [0, -0.29, 0]),
    closeUp(made(hot, pot)),
    standIn(made(hot, lathe(7, [0, -0.66, 0.1, -0.62, 0.12, -0.52, 0.13, -0.445]))),
    detailed(2, made(WROUGHT, yoke.pair()), made(MOLTEN, lathe(12, [0.112, -0.447, 0, -0.44]))),
    closeUp(made(WROUGHT, lathe(12, [0.114, -0.535, 0.134, -0.535, 0.134, -0.515, 0.116, -0.51])), made(BRASS, bolts)),
    closeUp(made(MOLTEN, drip.turn(0, 30), drip.turn(0, 200))),
  );
}

export function hoist(): Blueprint {
  const sheave = lathe(12, [0, -0.016, 0.07, -0.016, 0.058, 0, 0.07, 0.016, 0, 0.016]).turn(90).move(0, -0.33, 0);
  const bend = trace(9, (t): Vec => [0.052 * sin(-30 - 260 * t), -0.55 + 0.058 * cos(30 + 260 * t), 0]);
  const hook = tube([[0, -0.42, 0], [0, -0.47, 0], ...bend], (t) => 0.003 + 0.015 * sin(35 + 145 * t), 5);
  return pendant(
    WROUGHT,
    2,
    ...[-1, 1].map((way) => chain(WROUGHT, [0.012 * way, -0.02, 0], [0.068 * way, -0.32, 0])),
    detailed(2, made(BRASS, sheave), made(STEEL, hook)),
    made(WROUGHT, box(0.036, 0.14, 0.052).move(0, -0.375, 0)),
  );
}
