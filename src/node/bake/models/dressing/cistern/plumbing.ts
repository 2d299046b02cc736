import { type Blueprint, closeUp, detailed, made, moved, on, type Part, reshaped, standIn } from '../../blueprint';
import { IRON, SOOT } from '../../finish/materials';
import { curve, disc, hoop, lathe, sheet, stud, tube } from '../../geometry/lofts';
import { dice, noise } from '../../geometry/noise';
import { mix, series, sin } from '../../geometry/scalar';
import { block } from '../../geometry/solids';
import { rooted } from '../../motion/skeleton';
import { rivets, spokes } from '../ironwork';
import { pouring } from '../pour';
import { COPPER, LEAD, LIMESTONE, SLIME, steeped, WATER } from './palette';

/** A bolted joint on a pipe of this radius that runs along y. */
const flange = (radius: number): Part[] =>
  made(COPPER, lathe(8, [radius, -0.016, 1.45 * radius, -0.013, 1.45 * radius, 0.013, radius, 0.016]));

export function valve(): Blueprint {
  const [height, depth] = [1.02, 0.06];
  const riser = lathe(8, series(7, (i) => [0.036, 0.2 * i]).flat()).move(0, 0, depth);
  const bend = tube(curve(4, [0, 1.2, depth], [0, 1.27, 0.04], [0, 1.3, -0.03]), 0.036, 8);
  const branch = (steps: number, sides: number) =>
    tube(
      curve(
        steps,
        [0, 0.72, depth],
        [0.15, 0.725, depth],
        [0.21, 0.8, depth],
        [0.215, 1.12, depth],
        [0.215, 1.18, -0.02],
      ),
      0.022,
      sides,
    );
  const body = lathe(8, [0.036, -0.08, 0.058, -0.035, 0.058, 0.035, 0.036, 0.08]).move(0, height, depth);
  const wheel = [
    hoop(0.115, 0.012, 14, 4).turn(90),
    ...spokes(5, 0.115, 0.007),
    lathe(6, [0.016, -0.05, 0.024, 0.008, 0, 0.02]).turn(90),
  ];
  return {
    parts: [
      ...closeUp(made(steeped(LEAD, 0.25), riser, bend, branch(6, 6))),
      ...standIn(made(LEAD, lathe(5, [0.04, 0, 0.04, 1.26, 0, 1.3]).move(0, 0, depth), branch(4, 3))),
      ...made(COPPER, body),
      ...[0.1, 0.62, 0.92, 1.12].flatMap((y) => closeUp(moved([0, y, depth], flange(0.036)))),
      ...closeUp(moved([0.213, 0.9, depth], flange(0.022))),
      ...on(
        'wheel',
        moved(
          [0, height, 0.145],
          closeUp(made(IRON, wheel)),
          standIn(made(IRON, disc(0.127, 0.1, 10), spokes(5, 0.11, 0.009))),
        ),
      ),
    ],
    skeleton: rooted({ wheel: { pivot: [0, height, 0] } }),
    clips: { idle: (t) => ({ wheel: { roll: 16 * sin(360 * t) + 3 * sin(1080 * t) } }) },
  };
}

export function main(): Blueprint {
  const pipe = (reach: number, y: number, z: number, radius: number) =>
    tube(
      curve(7, [0, y, z], [0.55 * reach, y, z], [0.85 * reach, y, z], [0.98 * reach, y, 0.6 * z], [reach, y, -0.03]),
      radius,
      8,
    ).pair();
  const joint = (x: number, y: number, z: number, radius: number) =>
    reshaped((mesh) => mesh.turn(0, 0, 90).move(x, y, z), flange(radius));
  const saddle = block(0.06, 0.06, 0.13, dice(3)).move(0.12, 0.025, 0.075);
  return {
    parts: [
      ...detailed(
        2,
        made(steeped(LEAD, 0.07), pipe(0.38, 0.085, 0.08, 0.044)),
        made(COPPER, pipe(0.3, 0.19, 0.05, 0.02)),
      ),
      ...[-0.23, 0, 0.23].flatMap((x) => joint(x, 0.085, 0.08, 0.044)),
      ...closeUp(joint(0, 0.19, 0.05, 0.02), made(steeped(LIMESTONE, 0.05), saddle.pair())),
    ],
  };
}

export function outfall(): Blueprint {
  const roll = dice(8);
  const height = 0.92;
  const voussoirs = series(10, (i) =>
    lathe(2, [0.215, 0, 0.21, 0.04, 0.2, 0.048, 0.145, 0.048, 0.135, 0], 33)
      .turn(90)
      .turn(0, 0, 36 * i)
      .scale(1, 1, roll(0.85, 1.25)),
  );
  const bars = [-0.09, -0.03, 0.03, 0.09].map((x) => lathe(4, [0.009, -0.135, 0.009, 0.135]).move(x, 0, 0.024));
  const lip = lathe(6, [0.075, 0, 0.065, 0.11, 0.052, 0.11, 0.06, 0], 170).turn(90).move(0, -0.065, 0);
  const stain = sheet(8, 5, (u, v) => {
    const foot = 0.22 + 0.9 * Math.abs(u - 0.5) + 0.13 * noise([u, 0, 0], 7);
    return [(u - 0.5) * mix(0.13, 0.22, v), mix(foot, height - 0.16, v), 0.006];
  });
  const grate = [
    ...made(LIMESTONE, voussoirs),
    ...detailed(3, made(SOOT, disc(0.205).move(0, 0, 0.008))),
    ...detailed(2, made(IRON, bars, lathe(4, [0.008, -0.14, 0.008, 0.14]).turn(0, 0, 90).move(0, 0.02, 0.03))),
    ...made(COPPER, lip),
    ...closeUp(
      made(
        COPPER,
        rivets(10, 0.175, 0.011).map((mesh) => mesh.move(0, 0, 0.052)),
      ),
    ),
  ];
  const drain = [
    ...made(LEAD, hoop(0.04, 0.012, 8, 3).move(0, 0.006, 0.105)),
    ...made(WATER, stud(0.04, 8).turn(-90).move(0, 0.002, 0.105)),
  ];
  return pouring(WATER, [0, height - 0.115, 0.11], 0, moved([0, height, 0], grate), made(SLIME, stain), closeUp(drain));
}
