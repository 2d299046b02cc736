import { bothSides, closeUp, detailed, made, on, type Part, smoothed, standIn } from '../../blueprint';
import { IRON } from '../../finish/materials';
import { ALL_ROUND, form, hoop, link, patch, sheet } from '../../geometry/lofts';
import { cos, series } from '../../geometry/scalar';
import { add, blend, type Vec } from '../../geometry/vector';
import { drape } from '../attire';
import { blob, horn, twoSided } from '../features';
import { strand } from '../strand';
import { head } from './head';
import { PALLOR, SHROUD } from './shroud';

export const SHOULDER: Vec = [0.09, 0.43, 0.02];
export const ELBOW: Vec = [0.24, 0.31, 0.13];
const WRIST: Vec = [0.19, 0.37, 0.28];

const GOWN = form([
  [0, 0.19, 0.22, -0.12],
  [0.09, 0.14, 0.15, -0.06],
  [0.24, 0.105, 0.1, -0.015],
  [0.4, 0.1, 0.085, 0.005],
  [0.54, 0.05, 0.05, 0.02],
]);
const CAPE = form([
  [0.27, 0.185, 0.145, -0.01],
  [0.41, 0.16, 0.12, 0.005],
  [0.5, 0.07, 0.07, 0.02],
]);

/** A winding sheet, torn to points at the hem, under a ragged cape. */
function gown(): Part[] {
  const skirt = drape(GOWN, { angles: ALL_ROUND, heights: [0.004, 0.5], folds: 9, depth: 0.026, tatter: 0.11 });
  const cape = drape(CAPE, { angles: [22, 338], heights: [0.27, 0.5], folds: 8, depth: 0.014, tatter: 0.09 });
  return on(
    'body',
    closeUp(smoothed(made(SHROUD, skirt, cape), detailed(0.4, made(SHROUD, skirt.lining(0.008))))),
    standIn(made(SHROUD, patch(GOWN, ALL_ROUND, [0.02, 0.5], 7, 3), patch(CAPE, ALL_ROUND, [0.3, 0.5], 7, 1))),
  );
}

/** Thin arms in trailing sleeves, with the manacles still on. */
function arms(): Part[] {
  const fingers = series(4, (i) => {
    const spread = 0.015 * (i - 1.5);
    const knuckles: Vec[] = [
      [-0.012, spread, 0.035],
      [-0.02, 2.2 * spread, 0.09],
      [-0.075, 2.8 * spread, 0.125],
    ];
    return horn(0.0095, ...knuckles.map((point) => add(WRIST, point)));
  });
  const thumb = horn(
    0.01,
    add(WRIST, [-0.01, 0.015, 0.015]),
    add(WRIST, [-0.03, 0.05, 0.03]),
    add(WRIST, [-0.06, 0.065, 0.05]),
  );
  const sleeve = sheet(6, 2, (u, v) =>
    add(blend(ELBOW, WRIST, u - 0.2), [
      0.012 * cos(720 * u) * (1 - v),
      (v - 1) * (0.13 + 0.045 * cos(1080 * u)),
      -0.04 * (1 - v),
    ]),
  );
  const chain = series(3, (i) => link(i, 0.012).move(...add(WRIST, [0, -0.04 - 0.03 * i, 0])));
  return bothSides(
    on('rightArm', strand(SHROUD, [SHOULDER, [0.18, 0.36, 0.06], ELBOW], [0.04, 0.03, 0.028])),
    on(
      'rightForearm',
      strand(SHROUD, [blend(ELBOW, WRIST, -0.12), WRIST], [0.024, 0.034, 0.012]),
      smoothed(detailed(2, made(PALLOR, blob(add(WRIST, [-0.01, 0, 0.025]), [0.013, 0.03, 0.032], 6)))),
      closeUp(
        smoothed(made(SHROUD, twoSided(sleeve)), detailed(2.5, made(PALLOR, fingers, thumb))),
        detailed(
          2.5,
          made(
            IRON,
            hoop(0.022, 0.008, 8, 3)
              .turn(80)
              .move(...WRIST),
            chain,
          ),
        ),
      ),
    ),
  );
}

export const body = (): Part[] => [...gown(), ...head(), ...arms()];
