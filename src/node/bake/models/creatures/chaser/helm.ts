import { detailed, made, on, type Part } from '../../blueprint';
import { BRASS, STEEL } from '../../finish/materials';
import { ALL_ROUND, curve, form, hoop, patch, sheet, stud, tube } from '../../geometry/lofts';
import { cos, mix, ramp, series, trace } from '../../geometry/scalar';
import { blade } from '../../geometry/solids';
import { BLUED, HORN, WITCHLIGHT } from './palette';

export function helm(): Part[] {
  const skull = form(
    [
      [0.67, 0.05, 0.056, 0.02],
      [0.72, 0.056, 0.06, 0.016],
      [0.78, 0.058, 0.064, 0.012],
      [0.815, 0.045, 0.052, 0.008],
      [0.838, 0.018, 0.022, 0.005],
      [0.845, 0, 0, 0.004],
    ],
    0.3,
  );
  // The slit climbs away from the nose, which makes it a scowl.
  const slit = (angle: number) => 0.752 + Math.min(Math.abs(angle), 70) * 0.0003;
  const cheek = sheet(6, 4, (u, v) => {
    const angle = mix(mix(5, 10, v), 105, u);
    return skull(angle, mix(0.652 + 0.04 * u, slit(angle) - 0.009 + 0.018 * ramp(50, 75, angle), v), 0.007);
  });
  const brow = sheet(12, 2, (u, v) => {
    const angle = mix(-110, 110, u);
    return skull(angle, slit(angle) + 0.011 + 0.016 * v, 0.012 - 0.008 * v);
  });
  const tail = series(2, (i) =>
    sheet(8, 1, (u, v) => skull(mix(95, 265, u), 0.675 + 0.03 * i + 0.04 * v, 0.022 * (1 - v))).rimmed(0.006),
  );
  const sweep = curve(18, [0.045, 0.795, 0], [0.105, 0.805, -0.01], [0.138, 0.86, 0.01], [0.098, 0.95, 0.05]);
  const horn = tube(sweep, (t) => 0.023 * (1 - t ** 1.5) * (1 + 0.05 * cos(t * 18 * 180)), 7);
  const crest = blade(
    [
      0.068, -0.02, 0.058, 0.03, 0.022, 0.072, 0.018, 0.046, -0.03, 0.074, -0.022, 0.044, -0.074, 0.05, -0.05, 0.024,
      -0.095, 0.006, -0.06, -0.03,
    ],
    0.012,
  );
  const jaw = tube(
    trace(6, (t) => skull(mix(4, 105, t), 0.67 + 0.022 * ramp(0.4, 1, t), 0.008)),
    0.003,
    4,
  );
  const rivets = series(4, (i) =>
    stud(0.0036, 4)
      .turn(0, 18 + 26 * i)
      .move(...skull(14 + 27 * i, slit(14 + 27 * i) + 0.017, 0.008)),
  );
  return [
    ...on(
      'head',
      detailed(
        1.6,
        made(BLUED, patch(skull, ALL_ROUND, [0.67, 0.845], 16, 9), tail),
        made(BLUED, cheek.rimmed(0.007).pair()),
        made(STEEL, brow.rimmed(0.01), crest.turn(0, -90).move(0, 0.808, 0.012)),
        made(
          BRASS,
          jaw.pair(),
          rivets.flatMap((mesh) => mesh.pair()),
        ),
      ),
      made(BRASS, hoop(0.024, 0.006, 8, 4).aim([0.064, 0.797, -0.002], [0.2, 0.81, -0.02]).pair()),
      made(HORN, horn.pair()),
    ),
    ...on(
      'eyes',
      detailed(
        8,
        made(
          WITCHLIGHT,
          sheet(8, 1, (u, v) => skull(mix(-66, 66, u), slit(mix(-66, 66, u)) + mix(-0.01, 0.012, v), 0.0045)),
          patch(skull, [-11, 11], [0.672, 0.746], 2, 2, 0.0045),
        ),
      ),
    ),
  ];
}
