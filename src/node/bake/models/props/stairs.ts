import { type Blueprint, closeUp, detailed, made } from '../blueprint';
import { COLD_BLUE, coated, glowing, mossy, STONE } from '../finish/materials';
import { disc, lathe, sheet } from '../geometry/lofts';
import type { Mesh } from '../geometry/mesh';
import { dice } from '../geometry/noise';
import { cos, series, sin } from '../geometry/scalar';
import { block, box } from '../geometry/solids';
import { rune, stroke } from '../geometry/strokes';
import { beacon, LIT_FROM_BELOW } from './exit';

const STEPS = 8;
const [RISE, TREAD] = [0.042, 0.105];
const HALF_WIDTH = 0.385;
const ARCH = { spring: 0.548, radius: 0.43, z: -0.44, stones: 5 };

const BEYOND = coated(
  glowing([30, 84, 170], 0.7),
  glowing([190, 230, 255]),
  ({ point: [x, y] }) => 1 - Math.hypot(x, y + 0.35) / 0.3,
);

function flight() {
  const onStep = (mesh: Mesh) => series(STEPS, (i) => mesh.move(0, -RISE * (i + 1), 0.42 - TREAD * (i + 0.5)));
  const courses = series(4, (i) => box(0.1, 0.145, 1, 0.012).move(HALF_WIDTH + 0.06, -0.1 - 0.15 * i, 0));
  const end = sheet(1, 4, (u, v) => [0.84 * (u - 0.5), 0.65 * (v - 1), -0.43]);
  const nosing = stroke([-0.36, 0, 0.36, 0], 0.012)[0]
    .turn(-90)
    .move(0, 0.002, 0.014 - TREAD / 2);
  return [
    ...detailed(
      2,
      made(
        LIT_FROM_BELOW,
        onStep(box(0.8, 0.09, TREAD, 0.006).move(0, -0.045, 0)),
        courses.flatMap((mesh) => mesh.pair()),
        end,
      ),
    ),
    ...detailed(10, made(BEYOND, disc(0.3, 0, 20).move(0, -0.35, -0.415)), made(glowing(COLD_BLUE), onStep(nosing))),
  ];
}

/** A straight flight that goes down toward -z under an arch, and the floor of its cell. */
export function stairs(): Blueprint {
  const roll = dice(28);
  const stone = mossy(STONE, 7, 0.35);
  const kerbs = series(4, (i) =>
    box(0.115, 0.08, 0.248)
      .move(0.4425, roll(-0.018, -0.01), 0.25 * (i - 1.5))
      .pair(),
  );
  const sills = [0.46, -0.46].map((z) => box(0.78, 0.14, 0.08).move(0, -0.068, z));
  const jambs = series(3, (i) =>
    block(0.105, 0.175, 0.1, roll)
      .move(ARCH.radius, 0.105 + 0.178 * i, ARCH.z)
      .pair(),
  );
  const voussoirs = series(ARCH.stones, (i) =>
    box(16.7, 0.085, 0.095, 0.01)
      .warp(([degrees, y, z]) => {
        const angle = 14 + 16.9 * i + degrees;
        return [(ARCH.radius + y) * sin(angle), ARCH.spring + (ARCH.radius + y) * cos(angle), z + ARCH.z];
      })
      .pair(),
  );
  const crown = ARCH.spring + ARCH.radius;
  const keystone = box(0.125, 0.15, 0.11).warp(([x, y, z]) => [x * (1 + 2 * y), y + crown, z + ARCH.z]);
  const bothWays = (marks: Mesh[], x: number, y: number, depth: number) =>
    marks.flatMap((mesh) => mesh.move(0, 0, depth).around(2)).map((mesh) => mesh.move(x, y, ARCH.z));
  const downward = [0.022, -0.022].flatMap((y) => stroke([-0.035, y + 0.018, 0, y - 0.018, 0.035, y + 0.018], 0.013));
  const runes = series(6, (i) =>
    bothWays(rune(i, 0.08, 0.01), (i % 2 ? 1 : -1) * ARCH.radius, 0.105 + 0.178 * (i >> 1), 0.052),
  );
  const newel = lathe(4, [0.07, 0, 0.07, 0.06, 0.05, 0.08, 0.045, 0.2]).turn(0, 45);
  const post = (mesh: Mesh) => mesh.move(0.44, 0, 0.44).pair();
  return {
    parts: [
      ...flight(),
      ...detailed(2, made(stone, kerbs.flat(), sills, jambs.flat(), voussoirs.flat(), keystone, post(newel))),
      ...detailed(
        10,
        made(glowing(COLD_BLUE), bothWays(downward, 0, crown, 0.057)),
        closeUp(made(glowing(COLD_BLUE), runes.flat())),
      ),
      ...beacon(0.2).flatMap((part) => post(part.mesh).map((mesh) => ({ ...part, mesh }))),
    ],
  };
}
