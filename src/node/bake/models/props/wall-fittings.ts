import { type Blueprint, closeUp, detailed, made, on, type Part, reshaped } from '../blueprint';
import { AMBER, BRASS, BRONZE, COLD_BLUE, glowing, IRON, SOOT, STONE, worn } from '../finish/materials';
import { cog } from '../geometry/cog';
import { ball, disc, hoop, lathe, link, stud } from '../geometry/lofts';
import { dice } from '../geometry/noise';
import { clamp, cos, ramp, series, sin, trace } from '../geometry/scalar';
import { blade, block, box } from '../geometry/solids';
import { rune, stroke } from '../geometry/strokes';
import type { Vec } from '../geometry/vector';
import { keyed, numbered } from '../motion/pose';

const DIAL: Vec = [0.03, 0.66, 0.05];
const BOSS: Vec = [0.03, 0.43, 0.05];
const PULLEY: Vec = [-0.125, 0.76, 0.06];
const PIPS = 10;
const SWEEP = 300;
const CHAIN = 0.4;

const put = (at: Vec, ...parts: Part[][]) => reshaped((mesh) => mesh.move(...at), ...parts);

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
      ...put(DIAL, detailed(2, made(BRASS, bezel(0.095)), made(SOOT, disc(0.096, 0, 20)))),
      ...put(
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
        put(
          DIAL,
          detailed(4, made(glowing([255, 226, 170], 0.5), pointer)),
          made(BRASS, stud(0.012, 6).move(0, 0, 0.016)),
        ),
      ),
      ...on(
        'boss',
        put(
          BOSS,
          detailed(2, made(BRASS, lathe(16, [0.052, 0, 0.052, 0.04, 0.044, 0.05, 0, 0.052]).turn(90))),
          detailed(8, put([0, 0, 0.054], made(glowing(AMBER), hourglass))),
        ),
      ),
      ...on('pulley', put(PULLEY, made(BRASS, cog(0.036, 0, 0.02, 8).turn(90)))),
      ...on(
        'chain',
        put(
          hung,
          made(
            IRON,
            series(17, (i) => link(i, 0.01).move(0, -0.024 * i - 0.01, 0)),
          ),
        ),
      ),
      ...on('weight', put(hung, detailed(2, made(BRASS, weight)))),
    ],
    skeleton: {
      joints: {
        root: { pivot: [0, 0, 0] },
        pointer: { pivot: DIAL },
        boss: { pivot: BOSS },
        pulley: { pivot: PULLEY },
        chain: { pivot: hung },
        weight: { pivot: hung },
        ...Object.fromEntries(pips.map((pivot, i) => [`pip${i}`, { pivot }])),
      },
    },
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

export function plaque(): Blueprint {
  const roll = dice(22);
  const lines = [11, 12, 10, 7].flatMap((count, row) =>
    series(count, (i) =>
      (roll() < 0.13 ? [] : rune(Math.floor(roll(0, 8)), 0.036, 0.0055)).map((mesh) =>
        mesh.move(0.033 * (i - (count - 1) / 2), 0.665 - 0.062 * row, 0.032),
      ),
    ).flat(),
  );
  const rules = series(4, (row) => stroke([-0.2, 0.634 - 0.062 * row, 0.2, 0.634 - 0.062 * row], 0.003)).flat();
  const pilaster = lathe(8, [0.028, 0.4, 0.028, 0.42, 0.019, 0.43, 0.017, 0.7, 0.028, 0.715, 0.028, 0.73]).move(
    0.25,
    0,
    0.028,
  );
  const pediment = blade([0.3, -0.03, 0, 0.075, -0.3, -0.03], 0.08, 0.85).move(0, 0.79, 0.005);
  const corbel = lathe(4, [0, 0.29, 0.04, 0.33, 0.045, 0.37]).turn(0, 45).move(0.2, 0, 0.012);
  return {
    parts: [
      ...detailed(2, made(worn([74, 78, 88], 0.35, 0, 14), box(0.48, 0.34, 0.06).move(0, 0.565, 0))),
      ...made(
        worn([150, 142, 128], 0.14, 0, 10),
        pilaster.pair(),
        corbel.pair(),
        pediment,
        [0.385, 0.745].map((y) => block(0.61, 0.036, 0.13, roll).move(0, y, 0)),
      ),
      ...made(BRASS, hoop(0.022, 0.005, 10, 4).turn(90).move(0, 0.802, 0.047)),
      ...closeUp(
        detailed(
          6,
          made(
            SOOT,
            rules.map((mesh) => mesh.move(0, 0, 0.0315)),
          ),
        ),
      ),
      ...detailed(10, made(glowing([255, 200, 120], 0.4), lines)),
      ...on('gem', detailed(4, made(glowing(COLD_BLUE), stud(0.016, 6).move(0, 0.802, 0.047)))),
    ],
    skeleton: { joints: { root: { pivot: [0, 0, 0] }, gem: { pivot: [0, 0.802, 0.047] } } },
    clips: { idle: (t) => ({ gem: { shrink: 0.2 * sin(360 * t) } }) },
  };
}

/** Sized and tinted as a block of the wall's middle course, but a little proud and askew, and scratched with a coil. */
export function secretStone(): Blueprint {
  const stone = block(0.25, 0.19, 0.1, dice(23));
  const coil = stroke(
    trace(16, (t) => [(0.004 + 0.026 * t) * sin(640 * t), (0.004 + 0.026 * t) * cos(640 * t)]).flat(),
    0.0042,
  );
  const set = (...parts: Part[][]) => reshaped((mesh) => mesh.turn(0, 0, 2).move(0.09, 0.515, -0.024), ...parts);
  return {
    parts: [
      ...set(detailed(4, made(worn([52, 46, 42], 0.05, 0, 9, 0), box(0.262, 0.202, 0.054, 0.002)))),
      ...on(
        'stone',
        set(
          detailed(2, made(worn([128, 122, 114], 0.12, 0, 16, 0.12), stone)),
          closeUp(detailed(10, put([0.02, 0, 0.0512], made(glowing([128, 160, 176], 0.1), coil)))),
        ),
      ),
    ],
    skeleton: { joints: { root: { pivot: [0, 0, 0] }, stone: { pivot: [0, 0, 0] } } },
    clips: {
      work: keyed(
        [0, {}],
        [0.25, { stone: { z: -0.005 } }],
        [0.4, { stone: { z: -0.006 } }],
        [1, { stone: { z: -0.021 } }],
      ),
    },
  };
}
