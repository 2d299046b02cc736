import { type Blueprint, closeUp, detailed, made } from '../../blueprint';
import { mossy, worn } from '../../finish/materials';
import { lathe } from '../../geometry/lofts';
import { type Dice, dice } from '../../geometry/noise';
import { cos, mix, series, sin } from '../../geometry/scalar';
import { add, type Vec } from '../../geometry/vector';
import { frond, inDraught, type Tuft } from '../foliage';
import { GREENERY, MOSS } from './palette';

/** A fan of fronds, flattened to stay by its wall. */
function fern(root: Vec, count: number, size: number, roll: Dice): Tuft {
  const fronds = series(count, (i) => {
    const [lean, reach, out] = [
      mix(-70, 70, i / (count - 1)) + roll(-7, 7),
      size * roll(0.8, 1.05),
      i % 2 ? 0.1 : 0.035,
    ];
    const crest: Vec = [0.5 * reach * sin(lean), reach * (0.25 + 0.45 * cos(lean)), 0.3 * out];
    const tip: Vec = [reach * sin(lean), reach * (1.25 * cos(lean) - 0.2 - 2 * out), out];
    return frond(GREENERY, [root, add(root, crest), add(root, tip)], 0.17 * size);
  });
  return { root, parts: fronds.flat() };
}

export function ferns(): Blueprint {
  const roll = dice(21);
  const cushion = lathe(8, [0.06, 0, 0.04, 0.022, 0, 0.032]).scale(2, 1, 1);
  return inDraught(
    4,
    [
      fern([-0.08, 0.01, 0.04], 8, 0.32, roll),
      fern([0.2, 0.01, 0.045], 5, 0.2, roll),
      fern([-0.26, 0.01, 0.045], 4, 0.14, roll),
    ],
    closeUp(made(MOSS, cushion.move(-0.12, 0, 0.05), cushion.scale(0.7).move(0.19, 0, 0.05))),
  );
}

export function planter(): Blueprint {
  const clay = mossy(worn([176, 112, 76], 0.15, 0, 16, 0.3), 14, 0.35);
  const pot = lathe(
    12,
    [0.062, 0, 0.06, 0.014, 0.034, 0.035, 0.08, 0.07, 0.088, 0.13, 0.108, 0.145, 0.106, 0.16, 0.086, 0.158],
  );
  const roll = dice(6);
  return inDraught(
    3,
    [fern([0, 0.15, -0.03], 7, 0.29, roll), fern([0, 0.15, 0.04], 6, 0.19, roll)],
    detailed(2, made(clay, pot), made(MOSS, lathe(12, [0.088, 0.155, 0, 0.175]))),
  );
}
