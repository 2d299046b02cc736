import { bothSides, closeUp, detailed, made, moved, on, type Part, smoothed, standIn } from '../../blueprint';
import { BRASS, IRON, LEATHER, OAK, ROPE, worn } from '../../finish/materials';
import { ALL_ROUND, form, hoop, lathe, patch, tube } from '../../geometry/lofts';
import { mix, series, trace } from '../../geometry/scalar';
import { box } from '../../geometry/solids';
import { add } from '../../geometry/vector';
import { drape, fist } from '../attire';
import { blob, horn } from '../features';
import { strand } from '../strand';
import { AT, CANDLELIGHT, FELT, SKIN, SMOCK, TALLOW } from './anatomy';

const TRUNK = form([
  [0.12, 0.135, 0.115, -0.03],
  [0.26, 0.112, 0.1, -0.025],
  [0.38, 0.125, 0.11, -0.01],
  [0.46, 0.11, 0.1, 0.015],
  [0.52, 0, 0, 0.03],
]);
const WICKER = worn([170, 128, 72], 0.15, 0, 30, 0.4);

/** A basket of candles, and a ladder that is known from afar. */
function load(): Part[] {
  const weave = series(7, (i) => hoop(0.085 + 0.005 * i, 0.017, 10, 3).move(0, 0.034 * i, 0));
  const candles = series(7, (i) =>
    lathe(5, [0.015, 0.15, 0.015, 0.27 + 0.025 * (i % 3), 0, 0.28 + 0.025 * (i % 3)])
      .turn(7)
      .move(0, 0, 0.045)
      .turn(0, 51 * i),
  );
  const basket = [
    ...closeUp(smoothed(detailed(1.4, made(WICKER, weave))), detailed(2, made(TALLOW, candles))),
    ...detailed(4, made(FELT, lathe(6, [0, -0.01, 0.085, -0.01, 0.112, 0.2, 0, 0.2]))),
  ];
  const rails = tube(
    [
      [0.065, 0, 0],
      [0.05, 0.7, 0],
    ],
    0.012,
    4,
  ).pair();
  const rungs = series(6, (i) =>
    tube(
      [
        [-0.07, 0.65 - 0.105 * i, 0],
        [0.07, 0.655 - 0.105 * i, 0],
      ],
      0.009,
      3,
    ),
  );
  const ladder = [...rails, ...rungs].map((mesh) => mesh.turn(9, 0, -16).move(-0.06, 0.17, -0.31));
  return [...moved([0, 0.3, -0.17], basket), ...detailed(8, made(OAK, ladder))];
}

function lantern(): Part[] {
  const bars = tube(
    [
      [0, -0.15, 0.033],
      [0, -0.065, 0.043],
    ],
    0.004,
    3,
  )
    .turn(0, 36)
    .around(5);
  const caps = [
    lathe(5, [0, -0.065, 0.054, -0.068, 0.018, -0.035, 0, -0.03]),
    lathe(5, [0, -0.165, 0.044, -0.165, 0.034, -0.147]),
  ];
  return moved(
    [-AT.wrist[0] + 0.03, AT.wrist[1], AT.wrist[2] + 0.035],
    detailed(5, made(CANDLELIGHT, lathe(5, [0.03, -0.15, 0.04, -0.065]))),
    detailed(2, made(BRASS, caps), closeUp(made(IRON, bars, hoop(0.02, 0.004, 8, 3).turn(90).move(0, -0.016, 0)))),
  );
}

export function body(): Part[] {
  const { shoulder, elbow, wrist, hip, knee, ankle } = AT;
  const hem = drape(TRUNK, { angles: ALL_ROUND, heights: [0.12, 0.27], folds: 8, depth: 0.012, tatter: 0.025 });
  const straps = tube(
    trace(6, (t) => TRUNK(mix(70, 48, t), mix(0.28, 0.5, t), 0.002)),
    0.011,
    4,
  ).pair();
  const boot = [
    blob(add(ankle, [0, -0.012, 0.025]), [0.036, 0.029, 0.065], 8),
    horn(0.022, add(ankle, [0, -0.016, 0.06]), add(ankle, [0, -0.014, 0.1]), add(ankle, [0, 0.02, 0.12])),
  ];
  return [
    ...on(
      'skirt',
      closeUp(smoothed(made(SMOCK, hem))),
      standIn(made(SMOCK, patch(TRUNK, ALL_ROUND, [0.12, 0.27], 6, 1))),
    ),
    ...on(
      'chest',
      smoothed(made(SMOCK, patch(TRUNK, ALL_ROUND, [0.23, 0.52], 14, 8))),
      closeUp(
        made(LEATHER, straps, box(0.055, 0.06, 0.03).turn(0, 35).move(0.07, 0.215, 0.065)),
        made(
          ROPE,
          tube(
            trace(12, (t) => TRUNK(360 * t, 0.255, 0.004)),
            0.009,
            4,
          ),
        ),
      ),
      load(),
    ),
    ...bothSides(
      on('rightArm', strand(SMOCK, [add(shoulder, [-0.03, 0.02, 0]), shoulder, elbow], [0.03, 0.04, 0.028])),
      on(
        'rightForearm',
        strand(SMOCK, [elbow, wrist], [0.028, 0.026, 0.032]),
        closeUp(smoothed(made(FELT, blob(elbow, [0.031, 0.031, 0.031], 6)))),
      ),
      on(
        'rightHand',
        closeUp(
          smoothed(
            made(
              SKIN,
              fist(0.055)
                .turn(0, 0, 90)
                .move(...add(wrist, [-0.012, 0, 0.026])),
            ),
          ),
        ),
      ),
      on('rightThigh', closeUp(made(FELT, tube([hip, knee], 0.026)))),
      on('rightShin', strand(FELT, [knee, ankle], [0.024, 0.019, 0.026])),
      on('rightFoot', smoothed(made(LEATHER, boot))),
    ),
    ...on('leftHand', lantern()),
  ];
}
