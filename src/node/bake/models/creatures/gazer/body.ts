import {
  bothSides,
  chiselled,
  closeUp,
  detailed,
  made,
  on,
  type Part,
  smoothed,
  standIn,
  supple,
} from '../../blueprint';
import { BONE, coated, GOLD, glowing, SOOT, worn } from '../../finish/materials';
import { lathe, sheet, tube } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { cos, ramp, series, sin, trace } from '../../geometry/scalar';
import { add, blend, type Vec } from '../../geometry/vector';
import { spine } from '../../motion/spine';
import { blob, horn, spike } from '../features';
import { strand } from '../strand';

export const LENS: Vec = [0, 0.6, 0.26];
export const SHELL: Vec = [0, 0.35, -0.16];
const THROAT: Vec[] = [
  [0, 0.115, 0.06],
  [0, 0.21, 0.2],
  [0, 0.38, 0.16],
  [0, 0.58, 0.15],
];
export const NECK = spine('neck', 'body', 4, THROAT);

const HIDE = coated(worn([74, 84, 112], 0.75, 0, 22, 0.5), worn([196, 186, 150], 0.7, 0, 18), ({ normal, point }) =>
  Math.max(ramp(0.6, 0.95, normal[2]), ramp(0.04, 0, point[1])),
);
const NACRE = worn([206, 190, 160], 0.65, 0.1, 12, 0.3);
const BAND = worn([112, 66, 50], 0.6, 0.1, 12, 0.3);
const HOOD = worn([40, 98, 110], 0.6, 0.2, 12, 0.5);
const GLARE = glowing([255, 244, 176]);
const MIRROR = coated(
  GOLD,
  glowing([255, 190, 70]),
  ({ point: [x, y] }) => ramp(0.22, 0.04, Math.hypot(x, y - LENS[1])) * 0.5,
);

/** A point on the right of the shell, `turns` back from its mouth and `around` degrees from its keel. */
function whorl(turns: number, around: number, lift = 1): Vec {
  const [size, angle] = [0.44 ** turns, 140 + 360 * turns];
  const reach = size * (0.215 + 0.115 * lift * cos(around));
  return add(SHELL, [(0.16 * size * lift + 0.012 * turns) * sin(around), reach * cos(angle), -reach * sin(angle)]);
}

function shell(): Part[] {
  const chamber = (i: number) =>
    sheet(8, 2, (u, v) => whorl((i + v) / 14, 270 * (u - 0.5), 1 + 0.1 * sin(180 * v) * (i % 2)));
  const chambers = series(32, (i) => made(i % 2 ? NACRE : BAND, chamber(i)));
  const spines = series(9, (i) => spike(whorl((i + 3.5) / 14, 0, 0.9), whorl((i + 3.7) / 14, 0, 1.95), 0.028, 5));
  const striped = coated(NACRE, BAND, ({ point }) => 0.5 + sin(2600 * (point[1] + point[2])));
  return [
    ...closeUp(smoothed(detailed(1.5, ...chambers), made(BAND, blob(SHELL, [0.04, 0.06, 0.06]))), made(BONE, spines)),
    ...standIn(
      made(
        striped,
        sheet(6, 16, (u, v) => whorl(1.4 * v, 360 * (u - 0.5), 1.15)),
      ),
    ),
  ];
}

function foot(): Part[] {
  const mound = (columns: number, rows: number) =>
    sheet(columns, rows, (u, v) => {
      const angle = 360 * u;
      const reach = (1 - v) ** 0.9 * (1 + 0.09 * cos(11 * angle) * (1 - v));
      const frill = 0.012 * (1 + cos(11 * angle)) * (1 - v);
      return [0.24 * reach * sin(angle), 0.22 * ramp(0, 0.9, v) + frill, -0.04 + 0.38 * reach * cos(angle)];
    });
  return [...closeUp(smoothed(made(HIDE, mound(44, 7)))), ...standIn(made(HIDE, mound(8, 2)))];
}

/** The right half of the hood: a ribbed dish that gathers the light and rises to a peak. */
function hood(): Part[] {
  const dish = (u: number, v: number): Vec => {
    const rib = 1 + 0.1 * cos(1800 * u);
    const peak = 0.09 * (1 - u) ** 4;
    return add(LENS, [
      0.19 * v * rib * sin(180 * u),
      v * (0.19 * rib + peak) * cos(180 * u),
      -0.06 + (0.1 + 0.5 * peak) * v * v,
    ]);
  };
  const ribs = series(6, (i) =>
    tube(
      trace(4, (v) => dish(i / 5, 0.25 + 0.95 * v)),
      (t) => 0.013 * (1 - t ** 3),
      4,
    ),
  );
  const inside = (columns: number, rows: number): Mesh => sheet(columns, rows, dish);
  return [
    ...closeUp(detailed(2, made(MIRROR, inside(20, 4)), made(HOOD, inside(20, 4).lining(0.008), ribs))),
    ...standIn(made(MIRROR, inside(5, 1)), made(HOOD, inside(5, 1).lining(0.008))),
  ];
}

export function body(): Part[] {
  const crystal = lathe(6, [0.075, -0.03, 0.075, 0.02, 0.04, 0.065, 0, 0.08]).turn(90).scale(0.9, 1.35, 1);
  const claws = series(6, (i) =>
    horn(0.014, [0, 0.1, -0.04], [0, 0.098, 0.02], [0, 0.055, 0.065])
      .turn(0, 0, 60 * i)
      .scale(0.9, 1.2, 1),
  );
  const pupil = sheet(2, 2, (u, v) => [
    0.03 * (u - 0.5) * sin(180 * v),
    0.12 * (v - 0.5),
    0.086 - 0.03 * Math.abs(v - 0.5),
  ]);
  const barbels = horn(0.018, [0.05, 0.2, 0.26], [0.11, 0.19, 0.35], [0.16, 0.25, 0.4]).pair();
  const gills = series(4, (i) => {
    const root = add(blend(THROAT[1], THROAT[2], i / 3), [0.06, 0.03, 0]);
    return spike(root, add(root, [0.08, 0.03, -0.03]), 0.022, 3).pair();
  });
  const atLens = (meshes: Mesh[]) => meshes.map((mesh) => mesh.move(...LENS));
  return [
    ...on('body', foot()),
    ...on('shell', shell()),
    ...supple(
      NECK.jointAt,
      strand(HIDE, THROAT, [0.125, 0.1, 0.068, 0.058], 3),
      closeUp(made(HOOD, barbels, gills.flat())),
    ),
    ...on(
      'head',
      smoothed(made(HOOD, blob([0, 0.59, 0.15], [0.085, 0.11, 0.075]))),
      closeUp(detailed(2, made(HOOD, atLens(claws)))),
    ),
    ...bothSides(on('rightHood', hood())),
    ...on(
      'eyes',
      chiselled(detailed(6, made(GLARE, atLens([crystal])))),
      closeUp(detailed(9, made(SOOT, atLens([pupil])))),
    ),
  ];
}
