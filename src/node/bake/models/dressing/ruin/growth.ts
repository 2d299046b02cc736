import { type Blueprint, closeUp, detailed, made, type Part, smoothed, standIn } from '../../blueprint';
import { coated, worn } from '../../finish/materials';
import { curve, lathe, tube } from '../../geometry/lofts';
import { type Dice, dice } from '../../geometry/noise';
import { cos, mix, ramp, series, sin, trace } from '../../geometry/scalar';
import { add, type Vec } from '../../geometry/vector';
import { inDraught, leaf, twoSided } from '../foliage';
import { BARK, GREENERY } from './palette';

const OUTWARD: Vec = [0, 0.25, 0.97];

/** A stem on the wall through x, y, x, y…, which thins from `girth` and starts inside the stone. */
function creeper(girth: number, through: number[]): Part[] {
  const points = series(
    through.length / 2,
    (i): Vec => [through[2 * i], through[2 * i + 1], i ? girth * (0.75 + 0.4 * sin(140 * i)) : -girth],
  );
  const radius = (t: number) => girth * mix(1, 0.25, t) * (1 + 0.14 * sin(1300 * t));
  const isStout = girth > 0.02;
  const near = tube(curve(3 * points.length - 3, ...points), radius, isStout ? 6 : 4);
  const far = isStout ? [tube(points, (t) => 1.2 * radius(t), 3)] : [];
  return [...closeUp(detailed(2, smoothed(made(BARK, near)))), ...standIn(made(BARK, far))];
}

const sprig = (at: Vec, count: number, size: number, roll: Dice) =>
  series(count, (i) => {
    const angle = 50 + (260 * (i + 0.5)) / count + roll(-20, 20);
    return leaf(at, add(at, [size * sin(angle), size * (0.8 * cos(angle) - 0.3), roll(0, 0.03)]), 0.38 * size, OUTWARD);
  });

export function roots(): Blueprint {
  const roll = dice(4);
  const shoots: Vec[] = [
    [-0.09, 1.2, 0.09],
    [0.13, 0.98, 0.06],
    [-0.17, 0.68, 0.05],
    [0.03, 1.3, 0.07],
  ];
  const stems = [
    creeper(0.055, [-0.06, 1.38, -0.05, 1.2, 0.02, 0.95, -0.04, 0.66, 0.04, 0.35, 0, 0.1, 0.07, -0.02]),
    creeper(0.036, [0.04, 1.36, 0.08, 1.15, 0.16, 0.9, 0.14, 0.6, 0.25, 0.3, 0.3, -0.02]),
    creeper(0.034, [-0.1, 1.3, -0.11, 1.08, -0.2, 0.85, -0.17, 0.55, -0.27, 0.28, -0.25, -0.02]),
    creeper(0.018, [0.01, 0.95, -0.09, 0.8, -0.25, 0.68, -0.34, 0.45]),
    creeper(0.018, [-0.02, 0.62, -0.06, 0.42, -0.14, 0.25, -0.11, 0]),
    creeper(0.016, [0.15, 0.95, 0.23, 0.84, 0.3, 0.72, 0.31, 0.52]),
    creeper(0.016, [0.15, 0.6, 0.09, 0.45, 0.15, 0.24, 0.17, 0.02]),
  ];
  const tufts = shoots.map((root) => ({
    root,
    parts: closeUp(detailed(4, made(GREENERY, sprig(root, 3, 0.085, roll)))),
  }));
  return inDraught(7, tufts, ...stems);
}

export function wisteria(): Blueprint {
  const roll = dice(9);
  const bough = (x: number): Vec => [x, 1.2 + 0.07 * cos(420 * x) - 0.15 * x, 0.07];
  const tufts = series(8, (i) => {
    const root = bough(-0.29 + 0.083 * i);
    const drop = roll(0.22, 0.36) + 0.1 * (i % 2);
    const bloom = coated(
      worn([204, 186, 226], 0.1, 0, 40, 0),
      worn([136, 108, 190], 0.1, 0, 40, 0),
      ({ point, batch }) => ramp(0, drop, root[1] - point[1] + 0.08 * batch),
    );
    const petals = series(30, (k) => {
      const [t, way] = [k / 30, sin(137 * k)];
      const at = add(root, [0.008 * way, -0.02 - drop * t, 0.004 * cos(200 * k)]);
      return leaf(
        at,
        add(at, [0.046 * way * (1 - 0.7 * t), -0.034, 0.03 * (1 - Math.abs(way))]),
        0.03 - 0.012 * t,
        OUTWARD,
      );
    });
    const cone = lathe(3, [0, -drop - 0.03, 0.04, -0.07, 0, 0]).move(...root);
    const leaves = sprig(add(root, [0, 0.01, 0.025]), 5, 0.09, roll);
    return {
      root,
      parts: [
        ...closeUp(detailed(6, made(bloom, petals))),
        ...standIn(made(bloom, cone)),
        ...detailed(6, made(GREENERY, leaves)),
      ],
    };
  });
  const stem = creeper(0.024, [-0.26, -0.02, -0.3, 0.25, -0.24, 0.55, -0.32, 0.85, -0.26, 1.18, 0, 1.27, 0.3, 1.13]);
  return inDraught(3.5, tufts, stem, creeper(0.013, [-0.32, 0, -0.25, 0.27, -0.31, 0.55, -0.25, 0.85, -0.33, 1.15]));
}

export function tendrils(): Blueprint {
  const roll = dice(17);
  const tufts = series(9, (i) => {
    const [reach, drop] = [0.055 * Math.sqrt(i + 0.4), 0.62 - 0.043 * i];
    const root: Vec = [reach * sin(137 * i), 0, reach * cos(137 * i)];
    const path = trace(6, (t) =>
      add(root, [0.02 * sin(500 * t + 80 * i), mix(0.1, -drop, t), 0.02 * cos(400 * t + 50 * i)]),
    );
    const leaves = path.slice(2).flatMap((at, k) =>
      [0, 170].map((turn) =>
        leaf([0, 0, 0], [0, -0.06, 0.05], 0.05, [0, 0.74, 0.67])
          .turn(0, turn + 70 * k + roll(0, 90))
          .move(...at),
      ),
    );
    const stem = tube(path, (t) => mix(0.016, 0.003, t), 3);
    const near = closeUp(detailed(5, smoothed(made(BARK, stem)), made(GREENERY, leaves.flatMap(twoSided))));
    const far = standIn(made(GREENERY, lathe(3, [0, -drop - 0.04, 0.022, -0.5 * drop, 0.014, 0.1]).move(...root)));
    return { root, parts: [...near, ...far] };
  });
  return inDraught(4, tufts);
}
