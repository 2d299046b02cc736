import type { Ornament } from './dressing';
import { add, DRESSED, type Face, flatFace, type Paint, scale, UP, unit } from './face';
import { chamfered, moulding } from './moulding';
import type { Side } from './side';
import type { Style } from './style';

export const NICHE_DEPTH = 0.3;
const SURROUND = chamfered(0.04, 0.03);

/** A cell's wall with a niche in it, or with the half of one that fills a bay. */
export function wallWithNiche(side: Side, style: Style, { along, scale }: Ornament, top: number, paint: Paint): Face[] {
  const shape = style.niche.map(([distance, height]) => [distance * scale, height * scale] as const);
  const ways = [-1, 1].filter((way) => along + way / 2 >= 0 && along + way / 2 <= 1);
  return ways.flatMap((way) => half(side, shape, along, way, NICHE_DEPTH * scale, top, paint));
}

function half(
  side: Side,
  shape: Style['niche'],
  middle: number,
  away: number,
  depth: number,
  top: number,
  paint: Paint,
): Face[] {
  const outline = shape.map(([distance, height]) => [middle + away * distance, height] as const);
  const [jamb, sill] = outline[0];
  const apex = outline.length - 1;
  const litFrom = side.position(middle, 0.15);

  const inwardOf = (from: number, to: number) =>
    unit(add(scale(side.lengthwise, -away * (shape[to][1] - shape[from][1])), UP, shape[to][0] - shape[from][0]));
  const reveal = (from: readonly [number, number], to: readonly [number, number], normal = UP): Face => {
    const points = [side.point(...from), side.point(...to), side.point(...to, -depth), side.point(...from, -depth)];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const corners = flatFace(points, normal, DRESSED).corners.map((corner, i) => ({
      ...corner,
      u: i < 2 ? 0.2 : 0.2 + depth,
      v: from[1] + (i % 3 ? length : 0),
      exposure: i < 2 ? 0.8 : 0.25,
    }));
    return { corners, paint: DRESSED, litFrom };
  };
  const surround = outline.map(([along, height], i) => {
    const across =
      i === apex ? scale(UP, -1) : unit(add(inwardOf(Math.max(0, i - 1), Math.max(1, i)), inwardOf(i, i + 1)));
    return { at: add(side.point(along, height), across, -0.036), across, out: side.inward };
  });

  return [
    side.rectangle((away + 1) / 2, jamb, 0, top, paint),
    side.rectangle(jamb, middle, 0, sill, paint),
    ...outline.slice(2).map((to, i) => side.face([outline[i + 1], to, [to[0], top], [outline[i + 1][0], top]], paint)),
    { ...side.face([[middle, sill], ...outline], paint, -depth, 0.34), litFrom },
    reveal([middle, sill], outline[0]),
    ...outline.slice(1).map((to, i) => reveal(outline[i], to, inwardOf(i, i + 1))),
    ...moulding(surround, SURROUND, side.index),
  ];
}
