import { type Blueprint, closeUp, detailed, made, on } from '../blueprint';
import { BRASS, COLD_BLUE, glowing, SOOT, worn } from '../finish/materials';
import { hoop, lathe, stud } from '../geometry/lofts';
import { dice } from '../geometry/noise';
import { series, sin } from '../geometry/scalar';
import { blade, block, box } from '../geometry/solids';
import { rune, stroke } from '../geometry/strokes';
import { rooted } from '../motion/skeleton';

export function plaque(): Blueprint {
  const roll = dice(22);
  const lines = [11, 12, 10, 7].flatMap((count, row) =>
    series(count, (i) =>
      (roll() < 0.13 ? [] : rune(Math.floor(roll(0, 8)), 0.036, 0.0055)).map((mesh) =>
        mesh.move(0.033 * (i - (count - 1) / 2), 0.665 - 0.062 * row, 0.032),
      ),
    ).flat(),
  );
  const rules = series(4, (row) => stroke([-0.2, 0.634 - 0.062 * row, 0.2, 0.634 - 0.062 * row], 0.003)).flat();
  const pilaster = lathe(8, [0.028, 0.4, 0.028, 0.42, 0.019, 0.43, 0.017, 0.7, 0.028, 0.715, 0.028, 0.73]).move(
    0.25,
    0,
    0.028,
  );
  const pediment = blade([0.3, -0.03, 0, 0.075, -0.3, -0.03], 0.08, 0.85).move(0, 0.79, 0.005);
  const corbel = lathe(4, [0, 0.29, 0.04, 0.33, 0.045, 0.37]).turn(0, 45).move(0.2, 0, 0.012);
  return {
    parts: [
      ...detailed(2, made(worn([74, 78, 88], 0.35, 0, 14), box(0.48, 0.34, 0.06).move(0, 0.565, 0))),
      ...made(
        worn([150, 142, 128], 0.14, 0, 10),
        pilaster.pair(),
        corbel.pair(),
        pediment,
        [0.385, 0.745].map((y) => block(0.61, 0.036, 0.13, roll).move(0, y, 0)),
      ),
      ...made(BRASS, hoop(0.022, 0.005, 10, 4).turn(90).move(0, 0.802, 0.047)),
      ...closeUp(
        detailed(
          6,
          made(
            SOOT,
            rules.map((mesh) => mesh.move(0, 0, 0.0315)),
          ),
        ),
      ),
      ...detailed(10, made(glowing([255, 200, 120], 0.4), lines)),
      ...on('gem', detailed(4, made(glowing(COLD_BLUE), stud(0.016, 6).move(0, 0.802, 0.047)))),
    ],
    skeleton: rooted({ gem: { pivot: [0, 0.802, 0.047] } }),
    clips: { idle: (t) => ({ gem: { shrink: 0.2 * sin(360 * t) } }) },
  };
}
