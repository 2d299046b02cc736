import { type Blueprint, closeUp, made, on, type Part, standIn } from '../blueprint';
import type { Material } from '../finish/materials';
import { lathe, link, stud, tube } from '../geometry/lofts';
import type { Mesh } from '../geometry/mesh';
import { cos, series, sin } from '../geometry/scalar';
import { distance, type Vec } from '../geometry/vector';
import { rooted } from '../motion/skeleton';

const LINK_RADIUS = 0.017;
const LINK_PITCH = 0.043;

export function chain(metal: Material, from: Vec, to: Vec): Part[] {
  const span = distance(from, to);
  const count = Math.round(span / LINK_PITCH);
  const links = series(count, (i) => link(i, LINK_RADIUS).move(0, (span * (i + 0.5)) / count, 0));
  const hung = links.map((mesh) => mesh.aim(from, to));
  return [...closeUp(made(metal, hung)), ...standIn(made(metal, tube([from, to], 0.012, 3)))];
}

/** A ring of rivets about the origin, facing +z. */
export const rivets = (count: number, radius: number, size: number): Mesh[] =>
  series(count, (i) => stud(size).move(radius * sin((360 * i) / count), radius * cos((360 * i) / count), 0));

/** A wheel's spokes, in the plane z = 0. */
export const spokes = (count: number, radius: number, thickness: number): Mesh[] =>
  series(count, (i) => lathe(4, [1.3 * thickness, 0, thickness, radius]).turn(0, 0, (360 * i) / count));

/** Swings the parts from a boss on the roof. The boss runs up into the vault, which may slope. */
export function pendant(metal: Material, degrees: number, ...parts: Part[][]): Blueprint {
  const boss = lathe(6, [0, -0.025, 0.02, -0.02, 0.042, 0, 0.042, 0.04]);
  return {
    parts: [...made(metal, boss), ...on('load', ...parts)],
    skeleton: rooted({ load: { pivot: [0, -0.02, 0] } }),
    clips: {
      idle: (t) => ({
        load: { roll: degrees * sin(720 * t), pitch: 0.5 * degrees * cos(720 * t), yaw: 3 * degrees * sin(360 * t) },
      }),
    },
  };
}
