import { type Blueprint, closeUp, detailed, made, smoothed, standIn } from '../blueprint';
import { BRASS, GLEAMING, POLISHED, SOOT, STEEL } from '../finish/materials';
import { curve, disc, link, stud, tube } from '../geometry/lofts';
import { series } from '../geometry/scalar';
import { blade } from '../geometry/solids';
import type { Vec } from '../geometry/vector';
import { bothFaces, lattice } from './doors';

/** The gate, chained from corner to corner, with a padlock on each face in the gold of its key. */
export function lockedGate(): Blueprint {
  const hasp: Vec = [0, 0.66, 0.04];
  const anchors = [0.9, 0.42].flatMap((y) => [0.46, -0.46].map((x): Vec => [x, y, 0.036]));
  const links = anchors.flatMap((to) =>
    series(9, (i) =>
      link(i, 0.023)
        .move(0, 0.03 + 0.057 * i, 0)
        .aim(hasp, to),
    ),
  );
  const body = blade(
    [
      0, -0.115, 0.075, -0.085, 0.115, -0.015, 0.115, 0.075, 0.09, 0.095, -0.09, 0.095, -0.115, 0.075, -0.115, -0.015,
      -0.075, -0.085,
    ],
    0.07,
    0.82,
  );
  const shackle = tube(
    curve(10, [0.065, 0.56, 0], [0.063, 0.65, 0], [0, 0.705, 0], [-0.063, 0.65, 0], [-0.065, 0.56, 0]),
    0.017,
    6,
  );
  const keyhole = [
    disc(0.024, 0, 10).move(0, 0.51, 0.103),
    blade([0.021, -0.03, 0.007, 0.03, -0.007, 0.03, -0.021, -0.03], 0.002).move(0, 0.465, 0.102),
  ];
  const rivets = [
    [0.07, 0.545],
    [0.06, 0.45],
  ].flatMap(([x, y]) => stud(0.01).move(x, y, 0.1).pair());
  return {
    parts: [
      ...lattice(),
      ...closeUp(smoothed(detailed(2, made(STEEL, bothFaces(links)))), made(BRASS, bothFaces(rivets))),
      ...standIn(made(STEEL, bothFaces(anchors.map((to) => tube([hasp, to], 0.018, 3))))),
      ...detailed(
        3,
        made(GLEAMING, bothFaces([body.move(0, 0.49, 0.065)])),
        smoothed(made(POLISHED, bothFaces([shackle.move(0, 0, 0.065)]))),
      ),
      ...detailed(8, made(SOOT, bothFaces(keyhole))),
    ],
  };
}
