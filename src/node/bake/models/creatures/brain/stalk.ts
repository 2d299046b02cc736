import { bothSides, closeUp, detailed, made, on, type Part, reshaped, smoothed } from '../../blueprint';
import { coated, glowing, worn } from '../../finish/materials';
import { ball, hoop, sheet } from '../../geometry/lofts';
import { cos, graph, ramp, series, sin } from '../../geometry/scalar';
import type { Vec } from '../../geometry/vector';
import { strand } from '../strand';

export const FACE: Vec = [0, 0.44, 0.06];
export const FEELER: Vec = [0.07, 0.44, 0.03];

const BARK = coated(worn([104, 86, 92], 0.25, 0, 14, 0.7), worn([132, 84, 128], 0.5, 0, 14, 0.6), ({ point }) =>
  ramp(0.15, 0.5, point[1]),
);
const LIGHT = glowing([214, 150, 255]);

/** A twisted trunk with three eyes in it, the roots that it stands on, and the claws that cradle the brain. */
export function stalk(): Part[] {
  const girth = graph([
    [0, 0.15],
    [0.07, 0.095],
    [0.2, 0.058],
    [0.32, 0.07],
    [0.43, 0.115],
    [0.56, 0.13],
  ]);
  const trunk = sheet(20, 9, (u, v) => {
    const [angle, radius] = [360 * u + 130 * v, girth(0.56 * v)[0] * (1 + 0.17 * cos(1800 * u))];
    return [radius * sin(angle), 0.56 * v, radius * cos(angle)];
  });
  const roots = series(5, (i) => {
    const bend = i % 2 ? 0.05 : -0.04;
    const root = strand(
      BARK,
      [
        [0, 0.13, 0.04],
        [bend, 0.06, 0.16],
        [-bend, 0.04, 0.27],
        [bend, 0.005, 0.39],
      ],
      [0.05, 0.034, 0.02, 0],
    );
    return reshaped((mesh) => mesh.turn(0, 36 + 72 * i), root);
  });
  const claws = [70, 135].map((yaw) =>
    reshaped(
      (mesh) => mesh.turn(0, yaw),
      closeUp(
        strand(
          BARK,
          [
            [0, 0.38, 0.06],
            [0, 0.46, 0.21],
            [0, 0.56, 0.31],
            [0, 0.7, 0.31],
          ],
          [0.035, 0.026, 0.018, 0],
        ).filter(({ only }) => only === 'near'),
      ),
    ),
  );
  const eyes: [Vec, number][] = [
    [[0, 0.425, 0.118], 0.04],
    [[0.072, 0.46, 0.112], 0.023],
    [[-0.072, 0.46, 0.112], 0.023],
  ];
  return smoothed(
    on('root', ...roots),
    on('body', made(BARK, trunk), bothSides(...claws)),
    on(
      'body',
      closeUp(
        made(
          BARK,
          eyes.map(([at, size]) =>
            hoop(size, 0.3 * size, 8, 4)
              .turn(90)
              .move(...at),
          ),
        ),
      ),
    ),
    on(
      'eyes',
      detailed(
        2,
        made(
          LIGHT,
          eyes.map(([at, size]) =>
            ball(size, 8, 4)
              .scale(1, 0.7, 1)
              .turn(90)
              .move(...at),
          ),
        ),
      ),
    ),
    bothSides(
      on(
        'rightFeeler',
        strand(
          BARK,
          [FEELER, [0.19, 0.4, 0.12], [0.22, 0.27, 0.17], [0.27, 0.19, 0.2], [0.31, 0.24, 0.24]],
          [0.022, 0.016, 0.011, 0],
          2,
        ),
      ),
    ),
  );
}
