import { scatter } from '../../../core/content/scatter';
import type { Position } from '../../../core/view/sight';
import { DOWN, type Face, flatFace, GLOWING, paintOf, squareAt } from './face';
import { chamfered, moulding } from './moulding';
import type { Roof } from './roof';
import type { Side } from './side';

const WELL_DEPTH = 0.16;
/** Above 1, a face is lit by the sky. */
const SKYLIT = 2;
const STUMPS_A_SIDE = 3;

/** Where the light of the skylight over a cell meets the floor. */
export const poolUnder = (x: number, y: number): Position => ({ x: x + 0.8, y: y + 0.28 });

/** The top of the well over a cell. */
export const skyHeight = (roof: Roof, x: number, y: number): number =>
  roof.height(Math.min(roof.curve.reach, roof.depth(x + 0.5, y + 0.5) + (roof.space === 'hall' ? 0.5 : 0))) +
  WELL_DEPTH;

/** A well in the roof, in place of the vault over the cell that has these sides. */
export function skylight(roof: Roof, sides: readonly Side[], isBroken = false): Face[] {
  const { x, y } = sides[0];
  const top = skyHeight(roof, x, y);
  const lining = sides.flatMap((side) => {
    const posts = roof.stopsAlong(side).map((along) => [along, roof.heightAt(side.position(along))] as const);
    return posts.slice(1).map((to, i) => {
      const face = side.face([posts[i], to, [to[0], top], [posts[i][0], top]], paintOf('ashlar'));
      return { ...face, corners: face.corners.map((corner, j) => ({ ...corner, exposure: j < 2 ? 1.15 : SKYLIT })) };
    });
  });
  const sky = flatFace(squareAt(x, y, top), DOWN, paintOf('window'), GLOWING);
  return [...lining, sky, ...(isBroken ? sides.flatMap((side) => stumps(side, top)) : [])];
}

/** What is left of the slabs that fell. */
const stumps = (side: Side, top: number): Face[] =>
  Array.from({ length: STUMPS_A_SIDE }, (_, i) => {
    const chance = (purpose: number): number => scatter(side.x * 4 + side.direction, side.y * 4 + i, purpose);
    const [along, length] = [(i + 0.5) / STUMPS_A_SIDE, 0.03 + 0.26 * chance(0) ** 2];
    const stations = [0, length, length + 0.04].map((inset, j) => ({
      at: side.point(along + inset * (chance(1) - 0.5), top - 0.04 - inset * 0.3 * chance(2), inset),
      across: side.lengthwise,
      out: j < 2 ? DOWN : ([0, -0.01, 0] as const),
    }));
    return moulding(stations, chamfered(0.16, 0.07 + 0.04 * chance(3)), chance(4));
  }).flat();
