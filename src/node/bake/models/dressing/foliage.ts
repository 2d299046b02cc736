import { type Blueprint, closeUp, detailed, made, on, type Part, standIn } from '../blueprint';
import type { Material } from '../finish/materials';
import { curve } from '../geometry/lofts';
import { Mesh, type Triangle } from '../geometry/mesh';
import { series, sin } from '../geometry/scalar';
import { along, blend, cross, subtract, unit, type Vec } from '../geometry/vector';
import { numbered } from '../motion/pose';
import { rooted } from '../motion/skeleton';

export const twoSided = (mesh: Mesh): Mesh[] => [mesh, mesh.lining(0.0006)];

/** A leaf folded along its rib, seen from the side of `facing` alone. */
export function leaf(from: Vec, to: Vec, width: number, facing: Vec): Mesh {
  const side = unit(cross(subtract(to, from), facing));
  const widest = along(blend(from, to, 0.42), facing, 0.2 * width);
  const halves: Triangle[] = [
    [0, 1, 2],
    [0, 2, 3],
  ];
  return new Mesh([from, along(widest, side, width / 2), to, along(widest, side, -width / 2)], halves);
}

/** A fern's frond that arches from its root, over its crest, to its tip. */
export function frond(green: Material, [root, crest, tip]: Vec[], width: number): Part[] {
  const pairs = 12;
  const rib = curve(pairs + 1, root, crest, tip);
  const facing: Vec = [0, 0.6, 0.8];
  const side = unit(cross(subtract(tip, root), facing));
  const leaflets = series(pairs, (i) => {
    const reach = width * sin(40 + (132 * i) / (pairs - 1));
    const ends = [1, -1].map((way) => along(along(rib[i + 2], side, way * reach), facing, -0.2 * reach));
    return [rib[i + 1], ends[0], rib[i + 2], ends[1]];
  });
  const triangles = series(pairs, (i): Triangle[] => [
    [4 * i, 4 * i + 1, 4 * i + 2],
    [4 * i, 4 * i + 2, 4 * i + 3],
  ]);
  const outline = [leaf(root, blend(crest, tip, 0.2), width, facing), leaf(rib[4], tip, 1.3 * width, facing)];
  return [
    ...closeUp(detailed(6, made(green, twoSided(new Mesh(leaflets.flat(), triangles.flat()))))),
    ...standIn(made(green, outline.flatMap(twoSided))),
  ];
}

export interface Tuft {
  root: Vec;
  parts: Part[];
}

/** Each tuft nods about its root, a little after the last, as a draught passes. */
export function inDraught(degrees: number, tufts: Tuft[], ...still: Part[][]): Blueprint {
  const joints = Object.fromEntries(tufts.map(({ root }, i) => [`tuft${i}`, { pivot: root }]));
  const nod = (angle: number) => ({ roll: degrees * sin(angle), pitch: 0.3 * degrees * sin(2 * angle) });
  return {
    parts: [...still.flat(), ...tufts.flatMap(({ parts }, i) => on(`tuft${i}`, parts))],
    skeleton: rooted(joints),
    clips: { idle: (t) => numbered('tuft', tufts.length, (i) => nod(360 * t - 55 * i)) },
  };
}
