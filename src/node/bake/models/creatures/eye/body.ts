import { closeUp, detailed, made, on, type Part, reshaped, smoothed, standIn } from '../../blueprint';
import { BONE, coated, glowing, type Material, SOOT, worn } from '../../finish/materials';
import { curve, lathe, sheet, tube } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { dice } from '../../geometry/noise';
import { cos, mix, ramp, series, sin, trace } from '../../geometry/scalar';
import { stroke } from '../../geometry/strokes';
import { carry, rotation } from '../../geometry/transform';
import { add, blend, type Vec } from '../../geometry/vector';
import type { Joint } from '../../motion/skeleton';
import { strand } from '../strand';

export const CENTRE: Vec = [0, 0.53, 0.04];
export const TENDRILS = 6;
const RADIUS = 0.18;

const HIDE = coated(worn([128, 54, 66], 0.55, 0, 16, 0.5), worn([76, 42, 66], 0.5, 0, 16, 0.5), ({ point }) =>
  ramp(0.1, -0.2, point[2]),
);
const RAW = worn([186, 96, 96], 0.8, 0, 16, 0.2);
const WHITE = coated(
  coated(worn([222, 212, 196], 0.95, 0, 9, 0), glowing([222, 200, 180]), () => 0.08),
  RAW,
  ({ point }) => 0.8 * ramp(0.15, 0.04, point[2]),
);
const IRIS: Material = ({ point: [x, y] }) => {
  const [up, fibre] = [y - CENTRE[1], Math.cos(12 * Math.atan2(x, y - CENTRE[1]))];
  const colour = blend([255, 206, 64], [206, 62, 12], ramp(0.02, 0.1, Math.hypot(x, up) + 0.014 * fibre));
  return { colour, gloss: 0.9, metal: 0, glow: 0.85 };
};

const centred = (...parts: Part[][]) => reshaped((mesh) => mesh.move(...CENTRE), ...parts);
/** A band of a sphere about +z, between two angles from its front pole. */
const zone = (radius: number, from: number, to: number, sides: number, rings: number) =>
  lathe(sides, trace(rings, (t) => [radius * sin(mix(from, to, t)), radius * cos(mix(from, to, t))]).flat()).turn(90);
/** The iris stands proud of the ball, so that the gaze shows from the side. */
const onCornea = (mesh: Mesh, lift: number) => mesh.warp(([x, y]) => [x, y, 0.198 + lift - 5 * (x * x + y * y)]);

function eyeball(): Part[] {
  const roll = dice(41);
  const veins = series(11, (i) =>
    stroke(series(4, (j) => [33 * i + roll(-9, 9), 78 - 13 * j]).flat(), 1.7).map((mesh) =>
      mesh.warp(([around, away]) => [
        (RADIUS + 0.002) * sin(away) * sin(around),
        (RADIUS + 0.002) * sin(away) * cos(around),
        (RADIUS + 0.002) * cos(away),
      ]),
    ),
  );
  const round = (sides: number, ...radii: number[]) =>
    lathe(
      sides,
      radii.flatMap((radius) => [radius, 0]),
    ).turn(90);
  const pupil = sheet(2, 6, (u, v) => [0.04 * (u - 0.5) * sin(180 * v), 0.15 * (v - 0.5), 0]);
  return centred(
    on(
      'ball',
      closeUp(
        detailed(2, made(WHITE, zone(RADIUS, 110, 28, 18, 6))),
        detailed(
          4,
          made(worn([170, 40, 44], 0.8, 0, 9, 0), veins.flat()),
          made(SOOT, onCornea(round(24, 0.102, 0.088), 0.001)),
        ),
      ),
      standIn(made(WHITE, zone(RADIUS, 95, 28, 8, 2))),
    ),
    on('ball', closeUp(made(SOOT, onCornea(round(8, 0.095, 0), -0.012)))),
    on(
      'eyes',
      closeUp(detailed(4, made(IRIS, onCornea(round(24, 0.09, 0.06, 0.03, 0), 0)))),
      standIn(made(IRIS, onCornea(round(8, 0.098, 0), 0))),
    ),
    on(
      'eyes',
      closeUp(detailed(6, made(SOOT, onCornea(pupil, 0.003)))),
      standIn(
        made(
          SOOT,
          onCornea(
            sheet(2, 2, (u, v) => [0.05 * (u - 0.5) * sin(180 * v), 0.15 * (v - 0.5), 0]),
            0.004,
          ),
        ),
      ),
    ),
  );
}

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
      on(
        `tip${i}`,
        strand(
          RAW,
          [TENDRIL[1], ...TENDRIL.slice(2)].map((point, j) => (j ? point : blend(point, TENDRIL[2], 0.7))),
          [0.021, 0.016, 0],
        ),
      ),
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
