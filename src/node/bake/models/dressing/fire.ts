import { closeUp, detailed, made, moved, type Part, smoothed, standIn } from '../blueprint';
import { coated, glowing, type Material, SOOT, worn } from '../finish/materials';
import { lathe } from '../geometry/lofts';
import { type Dice, noise } from '../geometry/noise';
import { rock } from '../geometry/rocks';
import { ramp } from '../geometry/scalar';
import type { Vec } from '../geometry/vector';

export const FIRE = coated(glowing([190, 52, 20], 0.7), glowing([255, 184, 72]), ({ point }) =>
  ramp(-0.5, 0.6, noise(point, 40)),
);
export const MOLTEN = coated(glowing([214, 66, 16], 0.85), glowing([255, 178, 60]), ({ point }) =>
  ramp(-0.7, 0.7, noise(point, 16)),
);
/** Black on top, and alight beneath. */
const EMBER = coated(SOOT, FIRE, ({ normal }) => ramp(0.95, 0.1, normal[1]));

/** The metal, passing through red to yellow as `heat` goes from 0 to 1. */
export const heated = (metal: Material, heat: (point: Vec) => number): Material =>
  coated(
    coated(
      coated(metal, SOOT, ({ point }) => 5 * heat(point)),
      glowing([176, 44, 8], 0.6),
      ({ point }) => 2 * heat(point),
    ),
    glowing([255, 160, 52]),
    ({ point }) => 2 * heat(point) - 1,
  );

/** A bed of coals about the origin. */
export function coals(radius: number, roll: Dice): Part[] {
  const lumps = rock([0.36 * radius, 0.3 * radius, 0.34 * radius], roll, 7)
    .move(0, 0.12 * radius, 0.56 * radius)
    .around(4);
  const bed = lathe(8, [radius, 0, 0.55 * radius, 0.2 * radius, 0, 0.4 * radius]);
  return [...detailed(3, made(FIRE, bed)), ...closeUp(made(EMBER, lumps))];
}

export function candle(foot: Vec, radius: number, height: number): Part[] {
  const wax = coated(worn([206, 190, 152], 0.3, 0, 30, 0.1), glowing([240, 170, 84], 0.45), ({ point }) =>
    ramp(foot[1] + height - 0.05, foot[1] + height + 0.01, point[1]),
  );
  const stick = lathe(6, [1.25 * radius, 0, radius, 0.55 * height, radius, height, 0, height - 0.004]);
  const flame = lathe(4, [0, 0, 0.008, 0.012, 0, 0.042]).move(0, height, 0);
  const light = glowing([255, 204, 110]);
  return moved(
    foot,
    closeUp(made(wax, stick), detailed(4, smoothed(made(light, flame)))),
    standIn(made(wax, lathe(3, [1.5 * radius, 0, 1.3 * radius, height]))),
    standIn(made(light, lathe(3, [0.013, height, 0, height + 0.045]))),
  );
}
