import { closeUp, detailed, made, on, type Part, reshaped, smoothed } from '../../blueprint';
import { BONE, coated, glowing, worn } from '../../finish/materials';
import { ALL_ROUND, form, sheet, tube } from '../../geometry/lofts';
import { dice } from '../../geometry/noise';
import { cos, mix, ramp, series, sin, trace } from '../../geometry/scalar';
import { spike } from '../features';
import { BARK, briar, foliage, leaf, RUNNER } from './growth';

const HEART = form([
  [0.04, 0.13, 0.13, 0],
  [0.17, 0.11, 0.11, 0],
  [0.32, 0.2, 0.19, 0],
  [0.48, 0.25, 0.22, 0],
  [0.62, 0.18, 0.16, 0],
  [0.72, 0.06, 0.06, 0],
  [0.76, 0, 0, 0],
]);
const PULP = coated(worn([70, 26, 44], 0.7, 0, 12), worn([164, 44, 56], 0.8, 0, 12, 0.3), ({ ridge }) =>
  ramp(-0.25, 0.15, ridge),
);
const SAP = coated(glowing([255, 226, 120]), glowing([226, 70, 30]), ({ point: [x, y] }) =>
  ramp(0.01, 0.12, Math.hypot(1.8 * x, y - 0.47)),
);

/** The gash down its front: `side` runs from -1 to 1 across it, and `up` from 0 to 1. */
const gash = (side: number, up: number, lift: number) => HEART(24 * side * sin(180 * up), mix(0.28, 0.65, up), lift);

function bulb(): Part[] {
  const pulp = sheet(48, 14, (u, v) => {
    const angle = mix(...ALL_ROUND, u);
    return HEART(angle, mix(0.04, 0.76, v), 0.035 * (Math.abs(cos(4 * angle + 120 * v)) - 1) * sin(180 * v));
  });
  const lips = tube(
    trace(8, (t) => gash(1, t, 0.008)),
    (t) => 0.012 + 0.012 * sin(180 * t),
    5,
  ).pair();
  const teeth = series(10, (i) => {
    const [side, up] = [i % 2 ? 1 : -1, 0.17 + 0.073 * i];
    return spike(gash(side, up, 0.018), gash(0.1 * side, up, 0.045), 0.014);
  });
  const vines = [48, 100, 150, 200, 250, 305].flatMap((angle, i) => {
    const path = trace(5, (t) => HEART(angle + (i % 5 ? 34 : 8) * sin(330 * t + 90 * i), mix(0.06, 0.72, t), 0.008));
    return briar(path, [0.04, 0.018], 6);
  });
  return [
    ...on(
      'body',
      smoothed(detailed(1.3, made(PULP, pulp))),
      vines,
      closeUp(smoothed(made(BARK, lips)), detailed(3, made(BONE, teeth))),
    ),
    ...on(
      'eyes',
      smoothed(
        detailed(
          4,
          made(
            SAP,
            sheet(4, 8, (u, v) => gash(2 * u - 1, v, 0.008)),
          ),
        ),
      ),
    ),
  ];
}

function crown(): Part[] {
  const whips = series(4, (i) =>
    reshaped(
      (mesh) => mesh.turn(0, 45 + 90 * i),
      on(
        `whip${i}`,
        briar(
          [
            [0, 0.68, 0.04],
            [0.02, 0.84, 0.12],
            [0, 0.88, 0.27],
            [-0.03, 0.76, 0.37],
            [0, 0.68, 0.31],
          ],
          [0.032, 0],
          6,
          3,
        ),
      ),
    ),
  );
  const leaves = series(5, (i) =>
    leaf(0.22)
      .turn(-48, 72 * i)
      .move(0, 0.72, 0),
  );
  return [...whips.flat(), ...on('body', foliage(...leaves))];
}

function roots(): Part[] {
  const roll = dice(9);
  return series(4, (i) =>
    reshaped(
      (mesh) => mesh.turn(0, 90 * i),
      briar(
        [
          [0, 0.17, 0.06],
          [0.04, 0.07, 0.2],
          [-0.05, 0.04, 0.35],
          [0, 0.028, 0.5],
        ],
        [0.06, RUNNER],
        4,
        2,
      ),
      briar(
        [
          [0.05, 0.14, 0.05],
          [0.2, 0.1, 0.16],
          [0.33, 0.012, 0.36],
        ],
        [0.04, 0],
        2,
      ),
      foliage(leaf(0.24).turn(-30, 45).move(0.12, 0.08, 0.14)),
      closeUp(
        foliage(
          ...series(2, (j) =>
            leaf(0.14)
              .turn(-28, roll(0, 360))
              .move(0.24 * j - 0.1, 0.05, 0.31),
          ),
        ),
      ),
    ),
  ).flat();
}

export const body = (): Part[] => [...roots(), ...bulb(), ...crown()];
