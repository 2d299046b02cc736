import { chiselled, closeUp, detailed, made, on, type Part, standIn } from '../../blueprint';
import { BRASS, IRON, OAK, SOOT } from '../../finish/materials';
import { lathe, stud } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { series } from '../../geometry/scalar';
import { blade, box } from '../../geometry/solids';
import { spike } from '../features';
import { FURNACE, PAINT, PLATE } from './anatomy';

/** Eight-sided, with a flat to the front. */
const drum = (profile: number[]): Mesh => lathe(8, profile).turn(0, 22.5);

/** A hooped timber keep on an iron hull, with two smokestacks behind. */
export function hull(): Part[] {
  const planks = series(24, (i) =>
    box(0.125, 0.58, 0.05, 0.012)
      .turn(-7)
      .move(0, 1.08, 0.44)
      .turn(0, 15 * i),
  );
  const hoops = [
    [0.86, 0.505],
    [1.28, 0.455],
  ].map(([y, r]) => lathe(16, [r - 0.04, y - 0.04, r, y - 0.035, r - 0.006, y + 0.035, r - 0.04, y + 0.04]));
  const rivets = [
    [0.86, 0.498],
    [1.28, 0.448],
  ].flatMap(([y, r]) => stud(0.02, 4).move(0, y, r).around(16));
  const stack = (profile: number[]) => lathe(8, profile).turn(-7).move(0.22, 0.72, -0.5).pair();
  const shield = (size: number, z: number) =>
    blade([0, -0.22, 0.17, -0.06, 0.19, 0.16, 0, 0.2, -0.19, 0.16, -0.17, -0.06], 0.05, 0.85)
      .scale(size, size, 1)
      .turn(-7)
      .move(0, 1.08, z);
  const bars = series(3, (i) =>
    box(0.03, 0.17 - 0.04 * Math.abs(i - 1), 0.02)
      .turn(-7)
      .move(0.065 * (i - 1), 1.09, 0.53),
  );
  return on(
    'body',
    chiselled(
      detailed(2, made(PLATE, drum([0, 0.3, 0.3, 0.3, 0.5, 0.5, 0.52, 0.72, 0.58, 0.74, 0.58, 0.81, 0.4, 0.83]))),
      made(BRASS, shield(1.12, 0.49)),
      detailed(1.5, made(PAINT, shield(1, 0.505))),
    ),
    closeUp(made(SOOT, lathe(12, [0.465, 0.8, 0.395, 1.38]))),
    standIn(made(OAK, lathe(12, [0.49, 0.8, 0.42, 1.38]))),
    closeUp(
      chiselled(made(OAK, planks)),
      detailed(2, made(BRASS, rivets), made(FURNACE, bars)),
      made(IRON, spike([0, 0.775, 0.52], [0, 0.76, 0.68], 0.035).turn(0, 45).around(4)),
    ),
    made(
      IRON,
      hoops,
      stack([
        0, 0, 0.13, 0.02, 0.13, 0.3, 0.075, 0.38, 0.075, 0.7, 0.095, 0.72, 0.075, 0.74, 0.08, 0.98, 0.13, 1.1, 0.1, 1.1,
      ]),
    ),
    detailed(2, made(SOOT, stack([0.1, 1.1, 0, 1]))),
  );
}

/** A battlement for a head, with a scowling slit. */
export function turret(): Part[] {
  const merlons = box(0.19, 0.17, 0.08).move(0, 1.77, 0.34).around(8);
  const corbels = box(0.05, 0.1, 0.08).move(0, 1.61, 0.33).turn(0, 22.5).around(8);
  const brow = box(0.25, 0.06, 0.12).turn(8, 20, 15).move(0.115, 1.565, 0.3).pair();
  const slit = box(0.17, 0.055, 0.04).turn(0, 20, 13).move(0.115, 1.505, 0.3).pair();
  const grille = series(5, (i) =>
    spike(
      [0.07 * (i - 2), 1.35, 0.38 - 0.014 * (i - 2) ** 2],
      [0.07 * (i - 2), i === 2 ? 1.56 : 1.46, 0.35 - 0.014 * (i - 2) ** 2],
      0.032,
    ),
  );
  return [
    ...on(
      'head',
      chiselled(
        detailed(2, made(PLATE, drum([0.46, 1.34, 0.44, 1.38, 0.31, 1.42, 0.3, 1.58, 0.41, 1.65, 0.41, 1.7, 0, 1.7]))),
        made(PAINT, merlons),
        made(PLATE, brow),
      ),
      closeUp(chiselled(made(BRASS, corbels, grille))),
      detailed(1.5, made(BRASS, lathe(8, [0.2, 1.7, 0.14, 1.8, 0.03, 1.85, 0, 1.92]))),
    ),
    ...on('eyes', detailed(4, made(FURNACE, slit))),
  ];
}
