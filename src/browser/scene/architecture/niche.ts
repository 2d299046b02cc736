import { add, DRESSED, type Face, flatFace, scale, UP, unit } from './face';
import { chamfered, moulding } from './moulding';
import type { Side } from './side';

/** High enough that a niche is never taken for a way through. */
export const SILL = 0.3;
export const NICHE_DEPTH = 0.3;
const HALF_WIDTH = 0.36;
/** From the sill up the jamb and round to the apex: the distance from the middle, and the height. */
const OUTLINE = [
  [HALF_WIDTH, SILL],
  [HALF_WIDTH, 0.72],
  [0.335, 0.84],
  [0.27, 0.95],
  [0.16, 1.04],
  [0, 1.11],
] as const;
const SURROUND = chamfered(0.04, 0.03);

/** A cell's wall with half of a niche in it. The other half is in the other cell of the bay. */
export function wallWithNiche(side: Side, top: number): Face[] {
  const [middle, away] = side.index % 2 === 0 ? [1, -1] : [0, 1];
  const outline = OUTLINE.map(([distance, height]) => [middle + away * distance, height] as const);
  const [jamb] = outline[0];
  const paint = side.beyond;
  const litFrom = side.position(middle, 0.15);

  const inwardOf = (from: number, to: number) =>
    unit(
      add(scale(side.lengthwise, -away * (OUTLINE[to][1] - OUTLINE[from][1])), UP, OUTLINE[to][0] - OUTLINE[from][0]),
    );
  const reveal = (from: readonly [number, number], to: readonly [number, number], normal = UP): Face => {
    const points = [
      side.point(...from),
      side.point(...to),
      side.point(...to, -NICHE_DEPTH),
      side.point(...from, -NICHE_DEPTH),
    ];
    const { corners } = flatFace(points, normal, DRESSED);
    return {
      corners: corners.map((corner, i) => ({ ...corner, exposure: i < 2 ? 0.75 : 0.15 })),
      paint: DRESSED,
      litFrom,
    };
  };
  const surround = outline.map(([along, height], i) => ({
    at: add(side.point(along, height), inwardOf(Math.max(0, i - 1), Math.min(5, i + 1)), -0.035),
    across: i === 5 ? scale(UP, -1.1) : inwardOf(Math.max(0, i - 1), i + 1),
    out: side.inward,
  }));
  surround[5].at = side.point(middle, OUTLINE[5][1] + 0.04);

  return [
    side.rectangle(middle + away, jamb, 0, top, paint),
    side.rectangle(jamb, middle, 0, SILL, paint),
    ...outline.slice(2).map((to, i) => side.face([outline[i + 1], to, [to[0], top], [outline[i + 1][0], top]], paint)),
    { ...side.face([[middle, SILL], ...outline], paint, -NICHE_DEPTH, 0.2), litFrom },
    reveal([middle, SILL], outline[0]),
    ...outline.slice(1).map((to, i) => reveal(outline[i], to, inwardOf(i, i + 1))),
    ...moulding(surround, SURROUND, side.index),
  ];
}
