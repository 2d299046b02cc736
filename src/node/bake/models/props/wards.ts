import { type Blueprint, closeUp, detailed, made, on } from '../blueprint';
import { BRONZE, coated, glowing, IRON, mossy, VIOLET, worn } from '../finish/materials';
import { curve, disc, hoop, lathe, sheet, tube } from '../geometry/lofts';
import type { Mesh } from '../geometry/mesh';
import { dice } from '../geometry/noise';
import { cos, ramp, series, sin } from '../geometry/scalar';
import { block } from '../geometry/solids';
import { rune } from '../geometry/strokes';
import { numbered } from '../motion/pose';
import type { Skeleton } from '../motion/skeleton';

const centred = (...names: string[]): Skeleton => ({
  joints: Object.fromEntries(names.map((name) => [name, { pivot: [0, 0, 0] }])),
});

/** Runes that stand in a ring, and can be read from within it and without. */
const runeRing = (count: number, radius: number, y: number, height: number): Mesh[] =>
  series(count, (i) =>
    rune(i, height, height / 7)
      .flatMap((mesh) => mesh.around(2))
      .map((mesh) => mesh.move(0, y, radius).turn(0, (360 * i) / count)),
  ).flat();

const MOTES = 6;

/** Standing stones round a whirl of light, with runes wheeling over them. The four ways in are left clear. */
export function teleporter(): Blueprint {
  const roll = dice(27);
  const stones = series(8, (i) => {
    const height = i % 2 ? 0.3 : 0.21;
    const stand = (mesh: Mesh) =>
      mesh
        .turn(-5)
        .move(0, -0.005, 0.41)
        .turn(0, 90 * (i >> 1) + (i % 2 ? 58 : 32));
    const stone = block(0.11, height, 0.06, roll).warp(([x, y, z]) => [x * (0.9 - 1.4 * y), y + height / 2, z]);
    const marks = rune(i, 0.09, 0.011).flatMap((mesh) => mesh.move(0, 0.55 * height, 0.032).around(2));
    return [
      ...made(mossy(worn([100, 98, 112], 0.2, 0, 10), 7, 0.3), stand(stone)),
      ...detailed(10, made(glowing(VIOLET), marks.map(stand))),
    ];
  });
  const arm = sheet(12, 1, (u, v) => {
    const radius = 0.03 + 0.27 * u + 0.04 * sin(180 * u) * (0.5 - v);
    return [radius * sin(230 * u), 0.019, radius * cos(230 * u)];
  });
  const whirl = coated(glowing([236, 210, 255]), glowing(VIOLET, 0.8), ({ point }) =>
    ramp(0.02, 0.16, Math.hypot(point[0], point[2])),
  );
  const mote = lathe(3, [0, 0, 0.009, 0.05, 0, 0.075]);
  const motes = series(MOTES, (i) =>
    on(`mote${i}`, detailed(20, made(glowing([220, 180, 255]), mote.move(0, 0, 0.12 + 0.03 * i)))),
  );
  return {
    parts: [
      ...stones.flat(),
      ...detailed(2, made(BRONZE, lathe(24, [0.37, 0, 0.36, 0.022, 0.335, 0.022, 0.325, 0.012]))),
      ...detailed(2, made(glowing([52, 24, 92], 0.5), disc(0.33, 0, 24).turn(-90).move(0, 0.014, 0))),
      ...on('whirl', detailed(5, made(whirl, arm.around(5)))),
      ...on('runes', detailed(10, made(glowing([204, 140, 255]), runeRing(8, 0.3, 0.37, 0.075)))),
      ...motes.flat(),
    ],
    skeleton: centred('root', 'whirl', 'runes', ...series(MOTES, (i) => `mote${i}`)),
    clips: {
      idle: (t) => ({
        whirl: { yaw: -720 * t },
        runes: { yaw: 360 * t, y: 0.02 * sin(720 * t) },
        ...numbered('mote', MOTES, (i) => {
          const age = (t + i / 5 + 0.05 * Math.floor(i / 5)) % 1;
          return { yaw: 137 * i - 360 * t, y: 0.5 * age, shrink: 1 - ramp(0, 0.2, age) * ramp(0.95, 0.6, age) };
        }),
      }),
    },
  };
}

/** A cage of red light and a lid, which stand within either kind of exit. */
export function seal(): Blueprint {
  const ward = coated(glowing([232, 36, 40], 0.85), glowing([255, 150, 96]), ({ point }) => ramp(0.3, 0, point[1]));
  const bar = tube(
    curve(5, [0, 0, 0.35], [0, 0.2, 0.35], [0, 0.37, 0.33], [0, 0.49, 0.26]),
    (t) => 0.014 * (1 - t ** 4),
    4,
  );
  const socket = lathe(5, [0.032, 0, 0.02, 0.04, 0.026, 0.06, 0, 0.06]).move(0, 0, 0.35);
  const band = (y: number) => hoop(0.35, 0.007, 24, 3).move(0, y, 0);
  const petals = hoop(0.15, 0.006, 12, 3).move(0, 0.04, 0.19).around(6);
  return {
    parts: [
      ...on(
        'cage',
        detailed(4, made(ward, bar.around(12), band(0.15), band(0.29))),
        closeUp(made(IRON, socket.around(12))),
      ),
      ...on(
        'lid',
        detailed(8, made(ward, petals)),
        detailed(3, made(glowing([84, 10, 18], 0.6), disc(0.37, 0, 24).turn(-90).move(0, 0.03, 0))),
      ),
      ...on('runes', closeUp(detailed(10, made(glowing([255, 170, 120]), runeRing(12, 0.375, 0.22, 0.08))))),
    ],
    skeleton: centred('cage', 'lid', 'runes'),
    clips: {
      idle: (t) => ({ runes: { yaw: 360 * t }, cage: { squash: 0.02 * sin(720 * t) } }),
      work: (t) => {
        const sunk = { y: -0.55 * ramp(0.2, 0.9, t), shrink: ramp(0.8, 1, t) };
        return {
          cage: { ...sunk, yaw: 60 * t * t },
          runes: { ...sunk, yaw: -180 * t },
          lid: { yaw: 180 * t, shrink: ramp(0, 0.55, t) },
        };
      },
    },
  };
}
