import { closeUp, detailed, made, on, type Part, reshaped, smoothed, standIn, supple } from '../../blueprint';
import { BONE, coated, glowing, worn } from '../../finish/materials';
import { ALL_ROUND, form, lathe, sheet } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { dice, noise } from '../../geometry/noise';
import { cos, mix, ramp, series, sin } from '../../geometry/scalar';
import type { Vec } from '../../geometry/vector';
import { blob, horn } from '../features';
import { strand } from '../strand';

export const MOUTH: Vec = [0, 0.33, 0.68];
const LAYERS = 11;
const MOUND = form([
  [0, 0.72, 0.72, 0],
  [0.22, 0.68, 0.68, 0],
  [0.55, 0.66, 0.66, 0],
  [0.85, 0.5, 0.5, 0],
  [1.1, 0.28, 0.28, 0],
  [1.25, 0.12, 0.12, 0],
]);
const PAPER = coated(
  worn([198, 176, 138], 0.12, 0, 6, 0.3),
  worn([134, 108, 84], 0.12, 0, 6, 0.3),
  ({ batch, point }) => ramp(-0.8, 1, batch + 0.5 * noise(point, 3)),
);
const WAX = worn([196, 134, 48], 0.75, 0, 9, 0.4);
const HONEY = glowing([255, 170, 40], 0.85);
const THROAT = coated(glowing([255, 206, 90]), glowing([120, 36, 8], 0.6), ({ point: [x, y, z] }) =>
  ramp(0.02, 0.19, Math.hypot(Math.min(Math.abs(x), Math.abs(z)), y - MOUTH[1])),
);

/** One scalloped skirt of paper, which laps over the one below. */
function layer(index: number): Mesh {
  const [foot, scallops] = [0.108 * index, 12 - Math.floor(0.7 * index)];
  return sheet(5 * scallops, 3, (u, v) => {
    const angle = mix(...ALL_ROUND, u);
    const scallop = Math.abs(sin(180 * scallops * u));
    const wander = 0.05 * noise([sin(angle), 0.35 * index, cos(angle)], 1.3);
    const y = Math.max(foot + wander + mix(-0.055 * scallop, 0.17, Math.max(1.5 * v - 0.5, 0)), 0);
    return MOUND(
      angle + 47 * index,
      y,
      [-0.02, 0.035 + 0.03 * scallop, 0.035 + 0.01 * scallop, -0.015][Math.round(3 * v)],
    );
  });
}

/** A waxen porch on the +z side, with mandibles round it. */
function mouth(): Part[] {
  const placed = (mesh: Mesh) => mesh.turn(90).move(...MOUTH);
  const lips = lathe(
    18,
    [0.33, -0.1, 0.3, 0.07, 0.265, 0.085, 0.275, 0.13, 0.24, 0.15, 0.245, 0.19, 0.21, 0.205, 0.185, 0.17],
  ).swell((point) => 0.012 * noise(point, 7));
  const fangs = series(7, (i) =>
    horn(0.028, [0, 0.235, 0.17], [0, 0.2, 0.25], [0, 0.11, 0.26])
      .turn(0, 0, 51.4 * i)
      .move(...MOUTH),
  );
  return [
    ...smoothed(
      made(WAX, placed(lips)),
      detailed(3, made(THROAT, placed(lathe(10, [0.205, 0.18, 0.15, 0.11, 0.07, 0.085, 0, 0.08])))),
    ),
    ...closeUp(made(BONE, fangs)),
  ];
}

/** Bare comb on the shoulder between two mouths, and the buttress and eggs below it. */
function corner(index: number): Part[] {
  const roll = dice(30 + index);
  const cells = [
    [0, 0],
    [1, 0.5],
    [1, -0.5],
    [-1, 0.5],
    [-1, -0.5],
    [0, 1],
    [0, -1],
    [index % 2 ? 1 : -1, 1.5],
  ].flatMap(([column, row]) => {
    const [angle, y, height] = [10.5 * column, 0.68 + 0.105 * row, roll(0.08, 0.13)];
    const placed = (mesh: Mesh) =>
      mesh
        .turn(0, 30)
        .turn(64)
        .move(...MOUND(angle, y));
    const filling = roll() < 0.65 ? HONEY : PAPER;
    return [
      ...closeUp(detailed(2, made(WAX, placed(lathe(6, [0.074, -0.02, 0.066, height, 0.05, height]))))),
      ...detailed(4, made(filling, placed(lathe(6, [0.051, height, 0, height - 0.03])))),
    ];
  });
  const eggs = series(4, (i) =>
    blob([0.11 * (i - 1.5) + 0.06 * Math.sign(i - 1.5), 0.07, roll(0.8, 0.88)], [0.055, 0.07, 0.055], 7),
  );
  return [
    ...on('body', cells),
    ...strand(
      WAX,
      [
        [0, 0.46, 0.6],
        [0.02, 0.2, 0.8],
        [roll(-0.08, 0.08), 0.03, 1.14],
      ],
      [0.1, 0.085, 0.02],
      2,
    ),
    ...closeUp(smoothed(made(worn([222, 214, 176], 0.8, 0, 9, 0), eggs))),
  ];
}

function chimneys(): Part[] {
  return [
    [0, 0, 1.08, 1],
    [16, 70, 0.86, 0.9],
    [22, 200, 0.8, 0.8],
    [20, 310, 0.84, 0.7],
  ].flatMap(([lean, yaw, y, size]) => {
    const placed = (mesh: Mesh) =>
      mesh
        .scale(size)
        .turn(lean)
        .move(0, y, lean / 55)
        .turn(0, yaw);
    const flue = lathe(9, [0.17, 0, 0.12, 0.14, 0.135, 0.15, 0.095, 0.26, 0.125, 0.33, 0.1, 0.345, 0.08, 0.32]);
    return smoothed(
      detailed(1.5, made(PAPER, placed(flue))),
      detailed(3, made(HONEY, placed(lathe(7, [0.095, 0.32, 0, 0.37])))),
    );
  });
}

export function body(): Part[] {
  const turned = (yaw: number, parts: Part[]) => reshaped((mesh) => mesh.turn(0, yaw), parts);
  return [
    ...supple(
      ([, y]) => (y < 0.15 ? 'root' : 'body'),
      closeUp(...series(LAYERS, (i) => made(PAPER, layer(i)))),
      standIn(
        ...series(5, (i) =>
          made(
            PAPER,
            sheet(12, 1, (u, v) => MOUND(360 * u + 15 * i, 0.24 * i + 0.28 * v, mix(0.09, 0, v))),
          ),
        ),
      ),
    ),
    ...on('body', chimneys()),
    ...series(4, (i) => [...on(`mouth${i}`, turned(90 * i, mouth())), ...turned(90 * i + 45, corner(i))]).flat(),
  ];
}
