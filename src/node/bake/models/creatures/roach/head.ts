import { bothSides, closeUp, detailed, made, on, type Part, smoothed } from '../../blueprint';
import { glowing } from '../../finish/materials';
import { ball, curve, lathe, tube } from '../../geometry/lofts';
import { strand } from '../strand';
import { AMBER_CHITIN, BARB, BELLY, CHITIN, FEELER, JAW } from './anatomy';

export function head(): Part[] {
  const skull = lathe(10, [0, -0.085, 0.032, -0.07, 0.055, -0.025, 0.072, 0.02, 0.055, 0.06, 0, 0.075])
    .scale(1, 1, 0.85)
    .turn(-22)
    .move(0, 0.485, 0.195);
  const eye = ball(0.03, 8, 5).scale(0.8, 1.35, 0.9).turn(-10, 0, -32).move(0.048, 0.503, 0.226);
  const brow = tube(curve(3, [0.008, 0.5, 0.256], [0.04, 0.538, 0.244], [0.085, 0.55, 0.2]), 0.009, 4);
  const mandible = tube(
    curve(5, JAW, [0.062, 0.395, 0.275], [0.045, 0.365, 0.3], [0.008, 0.36, 0.31]),
    (t) => 0.017 * (1 - t),
    5,
  );
  const palp = tube(curve(3, [0.012, 0.42, 0.245], [0.018, 0.39, 0.265], [0.012, 0.365, 0.255]), 0.005, 3);
  return [
    ...on(
      'head',
      smoothed(
        detailed(1.5, made(CHITIN, skull)),
        closeUp(detailed(2, made(BARB, brow.pair()), made(BELLY, palp.pair()))),
      ),
    ),
    ...on('eyes', smoothed(detailed(3, made(glowing([236, 236, 64]), eye.pair())))),
    ...bothSides(
      on('rightJaw', closeUp(smoothed(detailed(2, made(AMBER_CHITIN, mandible))))),
      on(
        'rightFeeler',
        detailed(
          3,
          strand(
            AMBER_CHITIN,
            [FEELER, [0.07, 0.7, 0.29], [0.18, 0.85, 0.27], [0.3, 0.88, 0.2], [0.37, 0.79, 0.14]],
            [0.009, 0.006, 0.005, 0],
            3,
          ),
        ),
      ),
    ),
  ];
}
