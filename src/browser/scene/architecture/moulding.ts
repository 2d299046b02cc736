import { add, DRESSED, type Face, type Paint, scale, unit, type Vector } from './face';

/** A place along a moulding, with the two axes of its section. */
export interface Station {
  readonly at: Vector;
  readonly across: Vector;
  readonly out: Vector;
}

/** Points of a section from left to right, each with its exposure. */
export type Section = readonly (readonly [across: number, out: number, exposure: number])[];

/** A band with chamfered edges, sunk a little into what carries it. */
export const chamfered = (halfWidth: number, depth: number): Section => [
  [-halfWidth, -0.04, 0.4],
  [-halfWidth, depth * 0.62, 1],
  [-halfWidth + depth * 0.38, depth, 1],
  [halfWidth - depth * 0.38, depth, 1],
  [halfWidth, depth * 0.62, 1],
  [halfWidth, -0.04, 0.4],
];

export const squared = (halfWidth: number, depth: number): Section => [
  [-halfWidth, -0.04, 0.4],
  [-halfWidth, depth, 1],
  [halfWidth, depth, 1],
  [halfWidth, -0.04, 0.4],
];

/** A web with a flange along its lower edge. */
export const girder = (halfWidth: number, depth: number): Section => [
  [-halfWidth * 0.45, -0.04, 0.5],
  [-halfWidth * 0.45, depth - 0.025, 0.85],
  [-halfWidth, depth - 0.025, 1],
  [-halfWidth, depth, 1],
  [halfWidth, depth, 1],
  [halfWidth, depth - 0.025, 1],
  [halfWidth * 0.45, depth - 0.025, 0.85],
  [halfWidth * 0.45, -0.04, 0.5],
];

/** Draws a section through stations. `start` is the texture's position along it. */
export function moulding(
  stations: readonly Station[],
  section: Section,
  start: number,
  paint: Paint = DRESSED,
): Face[] {
  const faces: Face[] = [];
  for (let i = 1, v = start; i < stations.length; i++) {
    const length = Math.hypot(...add(stations[i].at, stations[i - 1].at, -1));
    for (let j = 1, u = 0.05; j < section.length; j++) {
      const [dAcross, dOut] = [section[j][0] - section[j - 1][0], section[j][1] - section[j - 1][1]];
      const width = Math.hypot(dAcross, dOut);
      const corners = [
        [0, 0],
        [0, 1],
        [1, 1],
        [1, 0],
      ].map(([further, wider]) => {
        const { at, across, out } = stations[i - 1 + further];
        const [x, y, exposure] = section[j - 1 + wider];
        const normal = unit(add(scale(unit(out), dAcross), across, -dOut));
        return { at: add(add(at, across, x), out, y), normal, u: u + wider * width, v: v + further * length, exposure };
      });
      faces.push({ corners, paint });
      u += width;
    }
    v += length;
  }
  return faces;
}
