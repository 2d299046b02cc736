import { closeUp, detailed, made, on, type Part, smoothed } from '../../blueprint';
import { coated, glowing, IRON, SOOT } from '../../finish/materials';
import { ALL_ROUND, form, hoop, patch, sheet } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { cos, ramp, series, sin } from '../../geometry/scalar';
import { stroke } from '../../geometry/strokes';
import { CLAY, GLAZE, GREEN_FIRE, SLIP } from './anatomy';
import { head } from './head';
import { limbs } from './limbs';

const JAR = form([
  [0.13, 0, 0, 0],
  [0.15, 0.13, 0.11, 0],
  [0.2, 0.175, 0.155, 0.005],
  [0.29, 0.208, 0.195, 0.012],
  [0.39, 0.22, 0.19, 0],
  [0.48, 0.215, 0.165, -0.01],
  [0.54, 0.165, 0.13, -0.015],
  [0.57, 0, 0, 0],
]);
const BREACH = { x: 0.015, y: 0.36 };

/** Lays flat marks on the jar; their x is the way round it from the front, and their z adds to the lift. */
const onJar = (lift: number, ...marks: Mesh[][]) =>
  marks.flat().map((mesh) => mesh.warp(([x, y, z]) => JAR(x * 275, y, lift + z)));

/** A jagged band round the breach, through rows of size and lift. */
const shards = (...rows: number[][]) =>
  sheet(14, rows.length - 1, (u, v) => {
    const [size, lift] = rows[Math.round(v * (rows.length - 1))];
    const reach = size * (1 + 0.1 * cos(2520 * u) + 0.2 * sin(1080 * u + 40) + 0.14 * cos(1800 * u));
    return [BREACH.x + reach * cos(360 * u), BREACH.y + 0.85 * reach * sin(360 * u), lift];
  });

/** A stove-in belly with the fire behind it, and cracks held shut by iron staples. */
function damage(): Part[] {
  const cracks = (width: number) =>
    [
      [-0.05, 0.39, -0.11, 0.41, -0.13, 0.46, -0.19, 0.49],
      [0.09, 0.35, 0.14, 0.31, 0.2, 0.33, 0.25, 0.27],
      [-0.03, 0.31, -0.09, 0.29, -0.11, 0.25],
    ].flatMap((line) => stroke(line, width));
  const behind = stroke([0.5, 0.5, 0.56, 0.44, 0.53, 0.39, 0.62, 0.35, 0.6, 0.3, 0.68, 0.26], 0.008);
  const staples = [
    [-0.15, 0.425, -0.095, 0.45],
    [0.165, 0.35, 0.18, 0.295],
    [0.52, 0.42, 0.58, 0.405],
  ].flatMap((line) => stroke(line, 0.012));
  const fire = coated(GREEN_FIRE, glowing([12, 84, 40]), ({ point: [x, y] }) =>
    ramp(0, 0.075, Math.hypot(x - BREACH.x, y - BREACH.y + 0.015)),
  );
  return [
    ...closeUp(
      detailed(
        3,
        made(CLAY, onJar(0, [shards([0.1, 0], [0.078, 0.02])])),
        made(SLIP, onJar(0, [shards([0.078, 0.02], [0.068, 0.004])])),
      ),
      detailed(
        4,
        made(SOOT, onJar(0.004, cracks(0.015), behind)),
        made(GREEN_FIRE, onJar(0.006, cracks(0.005))),
        made(IRON, onJar(0.011, staples)),
      ),
    ),
    ...detailed(5, made(fire, onJar(0.008, [shards([0.074, 0], [0, 0])]))),
  ];
}

function trunk(): Part[] {
  const zigzag = stroke(series(25, (i) => [(i - 12) / 18.33, i % 2 ? 0.232 : 0.198]).flat(), 0.009);
  const runs = coated(CLAY, GLAZE, ({ point: [x, y, z] }) =>
    ramp(0.46, 0.49, y + 0.025 * Math.cos(9 * Math.atan2(x, z))),
  );
  return on(
    'chest',
    closeUp(smoothed(made(CLAY, hoop(0.155, 0.022, 12, 4).scale(1, 1, 0.88).turn(14).move(0, 0.535, 0.005)))),
    smoothed(detailed(1.3, made(runs, patch(JAR, ALL_ROUND, [0.13, 0.57], 18, 16)))),
    smoothed(made(GLAZE, patch(JAR, ALL_ROUND, [0.185, 0.245], 18, 2, 0.006))),
    closeUp(detailed(4, made(SLIP, onJar(0.009, zigzag)))),
    damage(),
  );
}

export const body = (): Part[] => [...trunk(), ...head(), ...limbs()];
