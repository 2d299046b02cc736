import { type Blueprint, closeUp, detailed, made, moved, on } from '../blueprint';
import { AMBER, BRASS, BRONZE, glowing, IRON, SOOT, STONE } from '../finish/materials';
import { cog } from '../geometry/cog';
import { ball, disc, lathe, link, stud } from '../geometry/lofts';
import { dice } from '../geometry/noise';
import { clamp, cos, ramp, series, sin } from '../geometry/scalar';
import { blade, block, box } from '../geometry/solids';
import { stroke } from '../geometry/strokes';
import type { Vec } from '../geometry/vector';
import { numbered } from '../motion/pose';
import { rooted } from '../motion/skeleton';

const DIAL: Vec = [0.03, 0.66, 0.05];
const BOSS: Vec = [0.03, 0.43, 0.05];
const PULLEY: Vec = [-0.125, 0.76, 0.06];
const PIPS = 10;
const SWEEP = 300;
const CHAIN = 0.4;

/** A boss to press, under a dial whose lamps go out one by one as a weight runs down beside it. */
export function button(): Blueprint {
  const roll = dice(21);
  const pips = series(PIPS, (i): Vec => {
    const angle = SWEEP * ((i + 0.5) / PIPS - 0.5);
    return [DIAL[0] - 0.075 * sin(angle), DIAL[1] + 0.075 * cos(angle), DIAL[2] + 0.004];
  });
  const bezel = (radius: number) =>
    lathe(20, [radius + 0.02, -0.01, radius + 0.014, 0.018, radius + 0.004, 0.018, radius, 0]).turn(90);
  const pointer = blade([0, -0.024, 0.012, 0, 0, 0.062, -0.012, 0], 0.008).move(0, 0, 0.012);
  const hourglass = stroke([-0.018, 0.026, 0.018, 0.026, -0.018, -0.026, 0.018, -0.026, -0.018, 0.026], 0.007);
  const hung: Vec = [PULLEY[0] - 0.02, PULLEY[1], PULLEY[2] + 0.01];
  const weight = lathe(8, [0, -0.1, 0.026, -0.075, 0.028, -0.025, 0.012, -0.012, 0.008, 0.004]).move(0, -CHAIN, 0);
  return {
    parts: [
      ...made(
        STONE,
        block(0.38, 0.56, 0.08, roll).move(0, 0.54, 0),
        block(0.42, 0.045, 0.13, roll).move(0, 0.835, 0),
        block(0.42, 0.04, 0.12, roll).move(0, 0.235, 0),
      ),
      ...made(IRON, box(0.25, 0.47, 0.012).move(DIAL[0], 0.555, 0.042)),
      ...closeUp(
        made(
          BRASS,
          [0.34, 0.77].flatMap((y) => stud(0.009).move(0.105, y, 0.048).pair()).map((mesh) => mesh.move(DIAL[0], 0, 0)),
        ),
      ),
      ...moved(DIAL, detailed(2, made(BRASS, bezel(0.095)), made(SOOT, disc(0.096, 0, 20)))),
      ...moved(
        BOSS,
        detailed(2, made(BRONZE, bezel(0.062)), made(glowing(AMBER, 0.8), disc(0.064, 0, 16).move(0, 0, 0.003))),
      ),
      ...closeUp(
        detailed(
          3,
          made(
            BRONZE,
            pips.map((at) => stud(0.008).move(...at)),
          ),
        ),
      ),
      ...pips.flatMap((at, i) =>
        on(
          `pip${i}`,
          detailed(
            8,
            made(
              glowing(AMBER),
              ball(0.014, 6, 2)
                .turn(90)
                .move(...at),
            ),
          ),
        ),
      ),
      ...on(
        'pointer',
        moved(
          DIAL,
          detailed(4, made(glowing([255, 226, 170], 0.5), pointer)),
          made(BRASS, stud(0.012, 6).move(0, 0, 0.016)),
        ),
      ),
      ...on(
        'boss',
        moved(
          BOSS,
          detailed(2, made(BRASS, lathe(16, [0.052, 0, 0.052, 0.04, 0.044, 0.05, 0, 0.052]).turn(90))),
          detailed(8, moved([0, 0, 0.054], made(glowing(AMBER), hourglass))),
        ),
      ),
      ...on('pulley', moved(PULLEY, made(BRASS, cog(0.036, 0, 0.02, 8).turn(90)))),
      ...on(
        'chain',
        moved(
          hung,
          made(
            IRON,
            series(17, (i) => link(i, 0.01).move(0, -0.024 * i - 0.01, 0)),
          ),
        ),
      ),
      ...on('weight', moved(hung, detailed(2, made(BRASS, weight)))),
    ],
    skeleton: rooted({
      pointer: { pivot: DIAL },
      boss: { pivot: BOSS },
      pulley: { pivot: PULLEY },
      chain: { pivot: hung },
      weight: { pivot: hung },
      ...Object.fromEntries(pips.map((pivot, i) => [`pip${i}`, { pivot }])),
    }),
    clips: {
      work: (t) => ({
        boss: { z: -0.036 * ramp(0, 0.05, t) },
        pointer: { roll: SWEEP * (t - 0.5) },
        pulley: { roll: -400 * t },
        chain: { squash: 0.85 * t },
        weight: { y: 0.85 * CHAIN * t },
        ...numbered('pip', PIPS, (i) => ({ shrink: clamp(2 * (i + 0.5 - PIPS * t)) })),
      }),
    },
  };
}
