import { bothSides, closeUp, detailed, made, on, type Part, smoothed, standIn } from '../../blueprint';
import { ALL_ROUND, form, patch, tube } from '../../geometry/lofts';
import { mix, series, trace } from '../../geometry/scalar';
import { blade } from '../../geometry/solids';
import { add, blend } from '../../geometry/vector';
import { drape, fist } from '../attire';
import { blob, horn, spike, twoSided } from '../features';
import { strand } from '../strand';
import { AT, GHOST_FIRE, HEM, IVORY, MIDNIGHT, PLUM, SILVER } from './anatomy';

const COAT = form(
  [
    [0, 0.175, 0.23, -0.12],
    [0.14, 0.125, 0.145, -0.07],
    [0.42, 0.075, 0.07, -0.035],
    [0.55, 0.043, 0.04, -0.03],
    [0.68, 0.088, 0.058, -0.025],
    [0.735, 0.085, 0.042, -0.03],
    [0.775, 0.022, 0.022, -0.02],
  ],
  0.15,
);
const CLOAK = form([
  [0.05, 0.25, 0.26, -0.13],
  [0.4, 0.17, 0.15, -0.08],
  [0.7, 0.12, 0.07, -0.04],
  [0.76, 0.05, 0.04, -0.04],
]);

function skirts(): Part[] {
  const coat = drape(COAT, { angles: [24, 336], heights: [0.004, 0.55], folds: 9, depth: 0.014, tatter: 0.02 });
  const edging = tube(
    trace(8, (t) => COAT(24, mix(0.01, 0.55, t), 0.002)),
    0.006,
    4,
  ).pair();
  const cloak = drape(CLOAK, { angles: [105, 255], heights: [0.06, 0.76], folds: 6, depth: 0.018, tatter: 0.2 });
  return [
    ...on(
      'skirt',
      closeUp(
        smoothed(made(HEM, coat), made(PLUM, patch(COAT, [-40, 40], [0.03, 0.55], 4, 6, -0.012))),
        detailed(3, made(SILVER, edging)),
      ),
      standIn(made(HEM, patch(COAT, ALL_ROUND, [0.004, 0.55], 7, 3))),
    ),
    ...on(
      'cape',
      closeUp(smoothed(made(MIDNIGHT, cloak), detailed(0.7, made(PLUM, cloak.lining(0.006))))),
      standIn(made(MIDNIGHT, twoSided(patch(CLOAK, [105, 255], [0.12, 0.76], 3, 2)))),
    ),
  ];
}

function chest(): Part[] {
  const ribs = series(4, (i) =>
    tube(
      trace(4, (t) => COAT(70 * t, 0.585 + 0.03 * i + 0.03 * t, 0.002)),
      0.005,
      4,
    ).pair(),
  );
  const belt = patch(COAT, ALL_ROUND, [0.535, 0.56], 10, 1, 0.006);
  // A collar of knives stands behind the head.
  const collar = series(7, (i) =>
    blade([0, -0.09, 0.022, 0.03, 0, 0.11, -0.022, 0.03], 0.01, 0.2)
      .scale(1, i % 2 ? 0.8 : 1, 1)
      .move(0, 0.125, 0)
      .turn(-10, 0, 25 * (i - 3))
      .move(0, 0.735, -0.07),
  );
  const epaulettes = series(3, (i) =>
    horn(
      0.024,
      [0.06, 0.735 - 0.016 * i, -0.03],
      [0.14, 0.73 - 0.026 * i, -0.03],
      [0.2 - 0.012 * i, 0.77 - 0.055 * i, -0.04],
    ).pair(),
  );
  return on(
    'chest',
    smoothed(detailed(1.5, made(MIDNIGHT, patch(COAT, ALL_ROUND, [0.52, 0.775], 14, 9)))),
    closeUp(
      detailed(
        3,
        made(SILVER, ribs.flat(), belt),
        made(GHOST_FIRE, blob(COAT(0, 0.548, 0.004), [0.011, 0.016, 0.008], 5)),
      ),
      made(SILVER, epaulettes.flat()),
    ),
    closeUp(detailed(3, made(SILVER, collar))),
    standIn(
      made(
        SILVER,
        series(7, (i) =>
          spike([0, 0, 0], [0, 0.235, 0], 0.034, 3)
            .turn(-10, 0, 25 * (i - 3))
            .move(0, 0.735, -0.07),
        ),
      ),
    ),
  );
}

function limbs(): Part[] {
  const { shoulder, elbow, wrist, ankle } = AT;
  const talons = series(4, (i) => {
    const fan = 0.016 * (i - 1.5);
    return horn(0.007, [fan / 2, 0, 0.02], [1.5 * fan, -0.005, 0.07], [2 * fan, 0.045, 0.1]).move(
      -wrist[0],
      wrist[1],
      wrist[2],
    );
  });
  return [
    ...bothSides(
      on('rightArm', strand(MIDNIGHT, [shoulder, elbow], [0.027, 0.02, 0.018])),
      on(
        'rightForearm',
        strand(MIDNIGHT, [elbow, wrist], [0.019, 0.019, 0.03]),
        closeUp(made(SILVER, spike(blend(elbow, wrist, 0.1), add(elbow, [0.01, 0.01, -0.06]), 0.02))),
      ),
      on(
        'rightFoot',
        closeUp(made(SILVER, horn(0.024, ankle, add(ankle, [0, -0.018, 0.1]), add(ankle, [0.01, -0.01, 0.19])))),
      ),
    ),
    ...on(
      'rightHand',
      closeUp(
        smoothed(
          made(
            IVORY,
            fist(0.045)
              .turn(90)
              .move(wrist[0], wrist[1], wrist[2] + 0.02),
          ),
        ),
      ),
    ),
    ...on(
      'leftHand',
      closeUp(
        smoothed(
          detailed(3, made(IVORY, talons, blob([-wrist[0], wrist[1], wrist[2] + 0.018], [0.018, 0.01, 0.028], 6))),
        ),
      ),
    ),
  ];
}

export const body = (): Part[] => [...skirts(), ...chest(), ...limbs()];
