import { type Blueprint, detailed, made, moved, on } from '../blueprint';
import { AMBER, BRASS, BRONZE, dusty, glowing, IRON, LEATHER, STONE, worn } from '../finish/materials';
import { hoop, lathe, skin, stud } from '../geometry/lofts';
import { dice } from '../geometry/noise';
import { series } from '../geometry/scalar';
import { blade, block, box } from '../geometry/solids';
import type { Vec } from '../geometry/vector';
import { keyed } from '../motion/pose';
import { rooted } from '../motion/skeleton';

export function lever(): Blueprint {
  const roll = dice(4);
  const axle: Vec = [0, 0.5, 0.085];
  const post = [
    block(0.22, 0.09, 0.12, roll).move(0, 0.045, 0),
    block(0.16, 0.25, 0.1, roll).move(0, 0.215, 0),
    block(0.165, 0.32, 0.104, roll).move(0, 0.5, 0),
    block(0.2, 0.05, 0.12, roll).move(0, 0.685, 0),
    lathe(4, [0.08, 0.71, 0, 0.76]).turn(0, 45).scale(1.5, 1, 0.9),
  ];
  const cheek = lathe(12, [0, -0.008, 0.056, -0.008, 0.056, 0.008, 0, 0.008]).turn(0, 0, 90).move(0.026, 0.5, 0.075);
  const rivets = [0.4, 0.6].flatMap((y) => stud(0.01).move(0.045, y, 0.068).pair());
  const gem = lathe(6, [0.014, 0.225, 0.024, 0.245, 0.016, 0.268, 0, 0.278]);
  const handle = [
    made(IRON, lathe(6, [0.014, -0.02, 0.01, 0.13])),
    made(LEATHER, lathe(8, [0.012, 0.125, 0.018, 0.17, 0.014, 0.215])),
    made(
      BRASS,
      [0.125, 0.22].map((y) => hoop(0.014, 0.007, 8, 4).move(0, y, 0)),
    ),
    detailed(3, made(glowing(AMBER), gem)),
  ];
  const thrown = (pitch: number) => ({ handle: { pitch } });
  return {
    parts: [
      ...made(dusty(STONE, 0.15), post),
      ...made(IRON, box(0.125, 0.25, 0.02).move(0, 0.5, 0.058), cheek.pair(), box(0.172, 0.03, 0.112).move(0, 0.34, 0)),
      ...made(BRASS, rivets, stud(0.018, 6).turn(0, 90).move(0.034, 0.5, 0.085).pair()),
      ...on('handle', moved(axle, ...handle)),
    ],
    skeleton: rooted({ handle: { pivot: axle } }),
    clips: {
      work: keyed([0, thrown(32)], [0.25, thrown(48)], [0.75, thrown(152)], [0.85, thrown(142)], [1, thrown(148)]),
    },
  };
}

export function plate(): Blueprint {
  const rim = box(0.62, 0.022, 0.045).move(0, 0.011, 0.3275).around(4);
  const corners = box(0.085, 0.028, 0.085).move(0.315, 0.014, 0.315).around(4);
  const rivets = stud(0.018, 6).turn(-90).move(0.315, 0.028, 0.315).around(4);
  const inlay = (inner: number, outer: number, top: number) =>
    lathe(24, [outer, 0.033, outer, top, inner, top, inner, 0.033]);
  const ticks = blade([0, -0.04, 0.02, 0, 0, 0.04, -0.02, 0], 0.006).turn(90).move(0, 0.036, 0.105).around(4);
  return {
    parts: [
      ...made(BRONZE, rim, corners),
      ...made(BRASS, rivets),
      ...on(
        'slab',
        detailed(2, made(worn([146, 136, 120], 0.2, 0, 8), box(0.595, 0.034, 0.595, 0.012).move(0, 0.017, 0))),
        made(BRONZE, inlay(0.2, 0.225, 0.039), stud(0.04, 8).scale(1, 1, 0.22).turn(-90).move(0, 0.034, 0)),
        detailed(3, made(glowing(AMBER, 0.55), lathe(24, [0.2, 0.037, 0.172, 0.037]), ticks)),
      ),
    ],
    skeleton: rooted({ slab: { pivot: [0, 0, 0] } }),
    clips: { work: keyed([0, {}], [0.7, { slab: { y: -0.025 } }], [1, { slab: { y: -0.023 } }]) },
  };
}

/** Chevrons that slope up the way one may go, and drop sheer behind like the teeth of a ratchet. */
export function arrow(): Blueprint {
  const chevron = (section: [z: number, y: number][]) =>
    skin(section.map(([z, y]) => [-1, 0, 1].map((side): Vec => [0.33 * side, y, z - 0.21 * Math.abs(side)])));
  const tooth = chevron([
    [0, 0],
    [0, 0.03],
    [-0.012, 0.037],
    [-0.05, 0.032],
    [-0.14, 0.006],
    [-0.145, 0],
  ]);
  const inlay = chevron([
    [-0.02, 0.039],
    [-0.052, 0.035],
  ]);
  const places = series(3, (i) => 0.39 - 0.215 * i);
  const rivets = series(4, (i) =>
    stud(0.016, 6)
      .turn(-90)
      .move(0.362, 0.028, 0.23 * (i - 1.5))
      .pair(),
  );
  return {
    parts: [
      ...made(IRON, box(0.075, 0.028, 0.8).move(0.362, 0.014, 0).pair()),
      ...detailed(
        3,
        made(
          BRONZE,
          places.map((z) => tooth.move(0, 0, z)),
        ),
      ),
      ...detailed(
        3,
        made(
          glowing([255, 176, 84], 0.5),
          places.map((z) => inlay.move(0, 0, z)),
        ),
      ),
      ...made(BRASS, rivets.flat()),
    ],
  };
}
