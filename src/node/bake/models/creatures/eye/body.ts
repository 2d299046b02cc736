import { closeUp, detailed, made, on, type Part, reshaped, smoothed, standIn } from '../../blueprint';
import { BONE } from '../../finish/materials';
import { curve, lathe, sheet, tube } from '../../geometry/lofts';
import { cos, mix, series, sin, trace } from '../../geometry/scalar';
import { carry, rotation } from '../../geometry/transform';
import { add, blend, type Vec } from '../../geometry/vector';
import type { Joint } from '../../motion/skeleton';
import { strand } from '../strand';
import { CENTRE, centred, HIDE, RADIUS, RAW, TENDRILS } from './anatomy';
import { eyeball } from './eyeball';

/** A shell hinged on the x axis, whose edge is `opening` degrees above the gaze. */
function lid(opening: number): Part[] {
  const at = (u: number, above: number, radius = RADIUS + 0.024): Vec => [
    -radius * cos(180 * u),
    radius * sin(180 * u) * sin(above),
    radius * sin(180 * u) * cos(above),
  ];
  const shell = (columns: number, rows: number) => sheet(columns, rows, (u, v) => at(u, opening + 85 * v));
  const rim = tube(
    trace(12, (u) => at(u, opening, RADIUS + 0.014)),
    0.016,
    5,
  );
  const lashes = series(5, (i) => {
    const u = 0.26 + 0.12 * i;
    return lathe(4, [0.011, 0, 0, 0.075]).aim(at(u, opening + 3), add(at(u, opening, 0.26), [0, 0, 0.05]));
  });
  return [
    ...closeUp(made(HIDE, shell(12, 5)), made(RAW, rim), detailed(1.5, made(BONE, lashes))),
    ...standIn(made(HIDE, shell(5, 2))),
  ];
}

/** Each tendril is built above the ball and then rolled round the line of sight. */
const TENDRIL: Vec[] = [
  [0, 0.16, -0.07],
  [0.015, 0.235, -0.06],
  [0, 0.29, -0.03],
  [-0.02, 0.345, 0],
  [0.005, 0.375, 0.08],
];
const rollOf = (index: number) => mix(-118, 118, index / (TENDRILS - 1));

export function tendrilJoints(): Record<string, Joint> {
  const joints = series(TENDRILS, (i) => {
    const turn = rotation(0, 0, rollOf(i));
    const joint = (point: Vec, parent: string): Joint => ({
      pivot: add(carry(turn, point), CENTRE),
      parent,
      hinge: turn.x,
    });
    return [
      [`tendril${i}`, joint(TENDRIL[0], 'body')],
      [`tip${i}`, joint(TENDRIL[2], `tendril${i}`)],
    ];
  });
  return Object.fromEntries(joints.flat());
}

export function body(): Part[] {
  const back = lathe(14, [0, -0.3, 0.06, -0.24, 0.14, -0.17, 0.19, -0.09, 0.212, -0.02, 0.2, 0.005, 0.17, 0.005]).turn(
    90,
  );
  const tendrils = series(TENDRILS, (i) =>
    reshaped(
      (mesh) => mesh.turn(0, 0, rollOf(i)),
      on(`tendril${i}`, strand(HIDE, TENDRIL.slice(0, 3), [0.042, 0.027, 0.021])),
      on(`tip${i}`, strand(RAW, [blend(TENDRIL[1], TENDRIL[2], 0.7), ...TENDRIL.slice(2)], [0.021, 0.016, 0])),
    ),
  );
  const nerve: Vec[] = [
    [0, -0.04, -0.17],
    [0, -0.14, -0.27],
    [0.02, -0.29, -0.2],
    [-0.02, -0.4, -0.1],
    [0, -0.48, -0.2],
  ];
  const threads = [-1, 1].map((side) =>
    tube(
      curve(
        7,
        [0.06 * side, -0.15, -0.06],
        [0.09 * side, -0.26, -0.04],
        [0.06 * side, -0.34, -0.07],
        [0.09 * side, -0.43, -0.03],
      ),
      (t) => 0.016 * (1 - t),
      4,
    ),
  );
  return smoothed(
    eyeball(),
    centred(
      on('body', made(HIDE, back)),
      on('upperLid', lid(44)),
      on(
        'lowerLid',
        reshaped((mesh) => mesh.scale(0.97, -0.97, 0.97), lid(46)),
      ),
      on('tail', strand(HIDE, nerve, [0.07, 0.045, 0.028, 0.018, 0], 4), closeUp(made(RAW, threads))),
      ...tendrils,
    ),
  );
}
