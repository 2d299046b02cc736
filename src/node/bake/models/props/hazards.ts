import { type Blueprint, bothSides, chiselled, closeUp, detailed, made, on } from '../blueprint';
import { BRASS, coated, glowing, IRON, mossy, OAK, POLISHED, SOOT, worn } from '../finish/materials';
import { disc, hoop, lathe, stud } from '../geometry/lofts';
import { dice, noise } from '../geometry/noise';
import { rock } from '../geometry/rocks';
import { ramp, series } from '../geometry/scalar';
import { box } from '../geometry/solids';
import { stroke } from '../geometry/strokes';
import { keyed, mirrored } from '../motion/pose';
import { pairedJoints, rooted } from '../motion/skeleton';

const WARNING = glowing([255, 84, 48], 0.45);
const THRUST = 0.33;

export function spikes(): Blueprint {
  const roll = dice(24);
  const holes = series(16, (i) => [0.195 * ((i % 4) - 1.5), 0.195 * (Math.floor(i / 4) - 1.5)]);
  const spike = lathe(4, [0.02, 0, 0.015, 0.2, 0.036, 0.19, 0.015, 0.31, 0, 0.4]);
  const stained = coated(
    POLISHED,
    worn([110, 40, 32], 0.5, 0.2, 30),
    ({ point }) => 0.8 * ramp(0.1, 0.6, noise(point, 9)),
  );
  const collar = lathe(8, [0.058, 0.014, 0.05, 0.023, 0.04, 0.016]);
  const teeth = stroke(series(13, (i) => [0.062 * (i - 6), i % 2 ? 0.372 : 0.402]).flat(), 0.01);
  const points = holes.map(([x, z]) => spike.turn(0, roll(0, 90)).move(x, roll(0, 0.015), z));
  const lowered = (by: number) => ({ points: { y: -by } });
  return {
    parts: [
      ...detailed(3, made(IRON, box(0.85, 0.028, 0.85, 0.008))),
      ...closeUp(
        made(
          BRASS,
          holes.map(([x, z]) => collar.move(x, 0, z)),
        ),
      ),
      ...detailed(
        8,
        made(
          SOOT,
          holes.map(([x, z]) => disc(0.046, 0, 6).turn(-90).move(x, 0.017, z)),
        ),
      ),
      ...detailed(
        10,
        made(
          WARNING,
          teeth.flatMap((mesh) => mesh.turn(-90).move(0, 0.017, 0).around(4)),
        ),
      ),
      ...on('points', chiselled(detailed(4, made(stained, points)))),
    ],
    skeleton: rooted({ points: { pivot: [0, 0, 0] } }),
    clips: { work: keyed([0, lowered(THRUST)], [0.55, lowered(-0.01)], [0.75, lowered(0.025)], [1, lowered(0)]) },
  };
}

/** Two leaves, hinged at the right and left edges of the cell. */
export function trapdoor(): Blueprint {
  const roll = dice(25);
  const planks = series(4, (i) => box(0.119, 0.036, 0.99, 0.005).move(0.066 + 0.1235 * i, roll(-0.02, -0.018), 0));
  const rows = [-0.33, 0, 0.33];
  const straps = rows.map((z) =>
    box(0.45, 0.01, 0.07, 0.003).warp(([x, y, across]) => [x + 0.27, y, z + across * (0.8 + 1.4 * x)]),
  );
  const knuckles = rows.map((z) =>
    lathe(6, [0, -0.06, 0.016, -0.055, 0.016, 0.055, 0, 0.06]).turn(90).move(0.482, -0.004, z),
  );
  const rivets = rows.flatMap((z) =>
    series(4, (i) =>
      stud(0.012)
        .turn(-90)
        .move(0.09 + 0.11 * i, 0.005, z),
    ),
  );
  const chevrons = [-0.165, 0.165].flatMap((z) => stroke([0.17, z - 0.07, 0.09, z, 0.17, z + 0.07], 0.018));
  const hanging = (angle: number) => mirrored({ rightLeaf: { roll: angle } });
  return {
    parts: bothSides(
      on(
        'rightLeaf',
        detailed(3, made(OAK, planks), made(SOOT, box(0.47, 0.006, 0.97).move(0.25, -0.024, 0))),
        detailed(2, made(IRON, straps, knuckles, box(0.03, 0.044, 0.99, 0.003).move(0.02, -0.018, 0))),
        closeUp(made(BRASS, rivets, hoop(0.035, 0.006, 10, 4).move(0.3, 0.004, 0.165))),
        detailed(
          10,
          made(
            WARNING,
            chevrons.map((mesh) => mesh.turn(-90).move(0, 0.003, 0)),
          ),
        ),
      ),
    ),
    skeleton: { joints: pairedJoints({ rightLeaf: { pivot: [0.495, -0.04, 0] } }) },
    clips: { work: keyed([0, {}], [0.2, hanging(12)], [0.6, hanging(89)], [0.78, hanging(74)], [1, hanging(87)]) },
  };
}

export function scree(): Blueprint {
  const roll = dice(26);
  const strew = (side: number, least: number, most: number, faces: number) =>
    series(side * side, (i) => {
      const size = roll(least, most);
      const [x, z] = [i % side, Math.floor(i / side)].map(
        (place) => ((place + roll(0.1, 0.9)) / side - 0.5) * (0.98 - 2 * size),
      );
      return rock([size, 0.5 * size, 0.75 * size], roll, faces)
        .turn(roll(-16, 16), roll(0, 360))
        .move(x, 0.2 * size, z);
    });
  const stone = mossy(worn([126, 118, 108], 0.12, 0, 12, 0.5), 5, 0.1);
  return { parts: chiselled(made(stone, strew(4, 0.06, 0.115, 10)), closeUp(made(stone, strew(6, 0.022, 0.05, 7)))) };
}
