import { type Blueprint, detailed, made, type Part, reshaped } from '../blueprint';
import { COLD_BLUE, coated, glowing, mossy, STONE, worn } from '../finish/materials';
import { lathe, sheet, tube } from '../geometry/lofts';
import type { Mesh } from '../geometry/mesh';
import { dice } from '../geometry/noise';
import { cos, mix, ramp, series, sin } from '../geometry/scalar';
import { block, box } from '../geometry/solids';
import { rune } from '../geometry/strokes';

const BORE = 0.36;
const STEPS = 14;

export const LIT_FROM_BELOW = coated(worn([104, 110, 122], 0.2, 0, 8), glowing(COLD_BLUE, 0.85), ({ point, ridge }) =>
  ramp(0.05, -0.9, point[1] - 0.15 * ridge),
);

/** Bends a mesh round the well: its x becomes degrees and its z the radius. */
const wrapped = (mesh: Mesh, angle: number, degreesPerUnit: number) =>
  mesh.warp(([x, y, z]) => [z * sin(angle + x * degreesPerUnit), y, z * cos(angle + x * degreesPerUnit)]);

/** The crystal that marks a way out, on the cap of a post of this height. */
export const beacon = (height: number): Part[] =>
  reshaped(
    (mesh) => mesh.move(0, height, 0),
    made(mossy(STONE, 7, 0.45), lathe(4, [0.04, 0, 0.058, 0.02, 0.03, 0.04, 0, 0.04]).turn(0, 45)),
    detailed(3, made(glowing(COLD_BLUE), lathe(5, [0.012, 0.035, 0.028, 0.08, 0, 0.17]))),
  );

/** A well with a spiral stair, and the floor of its cell. */
export function exit(): Blueprint {
  const roll = dice(9);
  const floor = sheet(24, 1, (u, v) => {
    const [x, z] = [sin(360 * u), cos(360 * u)];
    const radius = mix(0.5 / Math.max(Math.abs(x), Math.abs(z)), BORE + 0.02, v);
    return [radius * x, 0, radius * z];
  });
  const kerb = series(14, (i) =>
    wrapped(box(0.17, 0.06, 0.09).move(0, roll(-0.018, -0.012), BORE + 0.035), (360 * i) / 14, 147),
  );
  const courses = series(6, (i) => [BORE + 0.015, -0.18 * i, BORE, -0.18 * i - 0.015, BORE, -0.18 * i - 0.165]);
  const onStep = (mesh: Mesh) =>
    series(STEPS, (i) => wrapped(mesh.move(0, -0.015 - 0.045 * i, 0.205), 30 * i - 75, 170));
  const stairs = onStep(box(0.2, 0.045, 0.34, 0.004).move(0, -0.0225, 0));
  const nosings = onStep(
    tube(
      [
        [0.098, 0, -0.15],
        [0.098, 0, 0.15],
      ],
      0.005,
      3,
    ),
  );
  const ring = lathe(28, [BORE + 0.092, 0.003, BORE + 0.08, 0.003]);
  const newel = lathe(8, [0.045, -1.05, 0.045, -0.5, 0.045, -0.02, 0.05, 0, 0, 0.012]);
  const stones = series(4, (corner) => {
    const put = (mesh: Mesh) => mesh.move(0, 0, 0.59).turn(0, 45 + 90 * corner);
    const shaft = box(0.09, 0.5, 0.07, 0.01).warp(([x, y, z]) => [x * (0.9 - 0.4 * y), y + 0.3, z]);
    const runes = series(3, (row) =>
      rune(corner + 3 * row, 0.064, 0.009).map((mesh) => mesh.move(0, 0.24 + 0.1 * row, 0.037)),
    );
    return [
      ...made(mossy(STONE, 7, 0.45), [block(0.11, 0.08, 0.1, roll).move(0, 0.04, 0), shaft].map(put)),
      ...reshaped(put, beacon(0.53)),
      ...detailed(
        2,
        made(
          glowing(COLD_BLUE),
          runes
            .flat()
            .flatMap((mesh) => mesh.around(2))
            .map(put),
        ),
      ),
    ];
  });
  return {
    parts: [
      ...detailed(50, made(worn([112, 104, 96], 0.15, 0, 8, 0), floor)),
      ...made(mossy(STONE, 6, 0.2), kerb),
      ...detailed(1.5, made(LIT_FROM_BELOW, lathe(16, courses.flat()), stairs, newel)),
      ...detailed(4, made(glowing([170, 222, 255]), lathe(12, [BORE + 0.04, -1.02, 0, -1.02]))),
      ...detailed(3, made(glowing(COLD_BLUE), nosings, ring)),
      ...stones.flat(),
    ],
  };
}
