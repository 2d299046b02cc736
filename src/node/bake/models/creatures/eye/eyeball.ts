import { closeUp, detailed, made, on, type Part, standIn } from '../../blueprint';
import { SOOT, worn } from '../../finish/materials';
import { lathe, sheet } from '../../geometry/lofts';
import { dice } from '../../geometry/noise';
import { cos, series, sin } from '../../geometry/scalar';
import { stroke } from '../../geometry/strokes';
import { centred, IRIS, onCornea, RADIUS, WHITE, zone } from './anatomy';

export function eyeball(): Part[] {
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
