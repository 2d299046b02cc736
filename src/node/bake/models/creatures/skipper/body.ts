import { bothSides, closeUp, detailed, made, on, type Part, smoothed, standIn } from '../../blueprint';
import { BONE, coated, glowing, worn } from '../../finish/materials';
import { ball, disc, lathe } from '../../geometry/lofts';
import { ramp, series, sin } from '../../geometry/scalar';
import { blade } from '../../geometry/solids';
import { add, blend, type Vec } from '../../geometry/vector';
import { blob, horn, spike } from '../features';
import { strand } from '../strand';

/** Hip, knee and foot of each right leg. */
export const LEGS = {
  Mid: [
    [0.05, 0.41, 0.07],
    [0.25, 0.74, 0.19],
    [0.385, 0.006, 0.36],
  ],
  Hind: [
    [0.05, 0.4, -0.03],
    [0.29, 0.67, -0.2],
    [0.385, 0.006, -0.38],
  ],
} satisfies Record<string, Vec[]>;
export const NECK: Vec = [0, 0.45, 0.15];
export const WAIST: Vec = [0, 0.41, -0.06];
export const SHOULDER: Vec = [0.04, 0.39, 0.13];

const PEARL = worn([186, 206, 204], 0.7, 0.1, 14, 0.2);
const BLUE = coated(worn([36, 74, 138], 0.95, 0.4, 10, 0.6), worn([52, 164, 168], 0.95, 0.4, 10), ({ normal }) =>
  ramp(0.2, 1, normal[1]),
);
const SHELL = coated(BLUE, PEARL, ({ normal }) => ramp(-0.3, -0.7, normal[1]));
const CORAL = glowing([255, 60, 44]);
const RIPPLE = coated(PEARL, glowing([120, 190, 220]), () => 0.25);

function leg(name: string, [hip, knee, foot]: Vec[]): Part[] {
  const bowed = add(blend(knee, foot, 0.45), [0.035, 0.02, 0]);
  const hairs = series(3, (i) => {
    const root = blend(hip, knee, 0.35 + 0.2 * i);
    return spike(root, add(root, [-0.035, 0.045, 0]), 0.008, 3);
  });
  const toes = spike([0, 0.03, 0], [0, 0, 0.06], 0.008, 3).around(3);
  const rings = [disc(0.085, 0.078, 14), disc(0.052, 0.042, 12)].map((ring) => ring.turn(-90));
  return [
    ...on(`${name}Thigh`, strand(BLUE, [hip, knee], [0.018, 0.027, 0.013]), closeUp(detailed(3, made(PEARL, hairs)))),
    ...on(
      `${name}Shin`,
      strand(
        coated(BLUE, PEARL, ({ point }) => ramp(0.4, 0.2, point[1])),
        [knee, bowed, foot],
        [0.017, 0.012, 0.009, 0.006],
        2,
      ),
      closeUp(smoothed(made(PEARL, ball(0.024).move(...knee), spike(knee, add(knee, [0, 0.08, -0.02]), 0.014)))),
    ),
    ...on(
      `${name}Foot`,
      closeUp(
        detailed(
          5,
          made(
            RIPPLE,
            [...toes, ...rings].map((mesh) => mesh.move(...foot)),
          ),
        ),
      ),
    ),
  ];
}

function abdomen(): Part[] {
  const bands = series(6, (i) => {
    const girth = 0.04 + 0.04 * sin(35 + 27 * i);
    return lathe(10, [0.8 * girth, 0, girth, 0.055, 0.96 * girth, 0.07, 0, 0.072]).move(0, 0.05 * i, 0);
  });
  const laid = [...bands, ...horn(0.014, [0.015, 0.3, 0], [0.04, 0.37, 0.01], [0.03, 0.42, 0.06]).pair()];
  const wing = blade([0, -0.17, 0.04, -0.04, 0.035, 0.1, 0, 0.2, -0.03, 0.05], 0.012)
    .turn(-66, -14)
    .move(0.06, 0.53, -0.16);
  return [
    ...closeUp(
      made(
        SHELL,
        laid.map((mesh) => mesh.turn(-72).move(...WAIST)),
      ),
      detailed(2, made(PEARL, wing.pair())),
    ),
    ...standIn(
      made(
        SHELL,
        lathe(4, [0, -0.05, 0.09, 0.12, 0, 0.4])
          .turn(-72)
          .move(...WAIST),
      ),
    ),
  ];
}

function head(): Part[] {
  const beak = strand(
    BONE,
    [
      [0, 0.45, 0.25],
      [0, 0.41, 0.34],
      [0, 0.29, 0.42],
    ],
    [0.028, 0.013, 0],
    2,
  );
  const feeler = horn(0.007, [0.015, 0.5, 0.25], [0.06, 0.56, 0.33], [0.15, 0.55, 0.4]);
  const brow = horn(0.02, [0.01, 0.48, 0.275], [0.06, 0.525, 0.24], [0.13, 0.56, 0.15]);
  const cup = blob([0.066, 0.48, 0.215], [0.05, 0.05, 0.04], 8);
  return [
    ...on(
      'head',
      smoothed(detailed(2, made(SHELL, blob([0, 0.46, 0.21], [0.058, 0.052, 0.08]), cup.pair()))),
      beak,
      closeUp(detailed(2, made(BLUE, feeler.pair(), brow.pair()))),
    ),
    ...on(
      'eyes',
      smoothed(detailed(4, made(CORAL, blob([0.069, 0.478, 0.24], [0.04, 0.04, 0.036]).pair()))),
      closeUp(detailed(5, made(CORAL, blob([0, 0.503, 0.262], [0.011, 0.011, 0.011], 5)))),
    ),
  ];
}

export function body(): Part[] {
  const elbow: Vec = [0.12, 0.26, 0.2];
  const wrist: Vec = [0.1, 0.33, 0.31];
  const plates = series(3, (i) => blob([0, 0.44 + 0.006 * i, 0.1 - 0.06 * i], [0.066 + 0.006 * i, 0.058, 0.065]));
  return [
    ...on('body', smoothed(made(SHELL, blob([0, 0.41, 0.04], [0.07, 0.065, 0.15])), closeUp(made(BLUE, plates)))),
    ...on('tail', abdomen()),
    ...head(),
    ...bothSides(
      leg('rightMid', LEGS.Mid),
      leg('rightHind', LEGS.Hind),
      on(
        'rightClaw',
        strand(BLUE, [SHOULDER, elbow, wrist], [0.016, 0.014, 0.022, 0.012], 2),
        closeUp(detailed(2, made(BONE, horn(0.013, wrist, [0.09, 0.3, 0.36], [0.07, 0.22, 0.36])))),
      ),
    ),
  ];
}
