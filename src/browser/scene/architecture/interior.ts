import { DIRECTIONS } from '../../../core/sim/direction';
import { type Face, type Paint, UP } from './face';
import type { Fittings } from './fittings';
import { ground } from './ground';
import { chamfered, moulding, type Section } from './moulding';
import { wallWithNiche } from './niche';
import type { Plan } from './plan';
import { Roof } from './roof';
import { Side } from './side';
import { vault } from './vault';

const LINTEL_HALF_WIDTH = 0.06;
const RAIL = chamfered(0.07, 0.03);
const POST = chamfered(0.085, 0.045);
const FOOTING: Section = [
  [0, 0.035, 0.55],
  [0.11, 0.035, 1],
  [0.15, 0, 1],
];
const CORNICE: Section = [
  [-0.09, 0, 0.35],
  [-0.03, 0.05, 0.9],
  [0.02, 0.05, 1],
  [0.04, 0, 1],
];

/** All that is seen from within one open cell: floor or shaft, walls and roof. */
export function interior(plan: Plan, fittings: Fittings, x: number, y: number): Face[] {
  if (plan.isWall(x, y)) return [];
  const roof = new Roof(plan, x, y);
  const sides = DIRECTIONS.map((direction) => new Side(x, y, direction));
  return [...sides.flatMap((side) => wall(plan, fittings, roof, side)), ...ground(plan, sides), ...vault(roof, x, y)];
}

function wall(plan: Plan, fittings: Fittings, roof: Roof, side: Side): Face[] {
  const { x, y, direction, beyond } = side;
  const space = plan.spaceBeside(x, y, direction);
  const band = (height: number, section: Section): Face[] =>
    moulding(
      [0, 1].map((along) => ({ at: side.point(along, height), across: UP, out: side.inward })),
      section,
      side.index,
    );
  const cornice = roof.space === 'hall' && space !== 'hall' ? band(roof.spring + 0.1, CORNICE) : [];
  if (space === 'rock') {
    const hasNiche = fittings.bay(side) === 'niche';
    const stone = hasNiche ? wallWithNiche(side, roof.spring) : [side.rectangle(0, 1, 0, roof.spring, beyond)];
    return [...band(0, FOOTING), ...cornice, ...stone];
  }
  if (plan.isWall(beyond.x, beyond.y)) return [...framing(plan, roof, side), ...infill(side, [roof], () => 0, beyond)];

  const ashlar = { material: 'ashlar', variant: 0 };
  if (space !== roof.space) {
    const other = new Roof(plan, beyond.x, beyond.y);
    return [...cornice, ...infill(side, [roof, other], (along) => other.heightAt(side.position(along)), ashlar)];
  }
  if (space !== 'hall' || plan.usable(x, y, direction) !== 'door') return [];
  return infill(side, [roof], () => plan.gateHeight(x, y, direction), ashlar, LINTEL_HALF_WIDTH);
}

/** The sill, rail and end posts of a breakable wall, in its own material. */
function framing(plan: Plan, roof: Roof, side: Side): Face[] {
  const rails = [0.05, 1.13]
    .filter((height) => height < roof.spring)
    .flatMap((height) => {
      const stations = [0, 1].map((along) => ({ at: side.point(along, height), across: UP, out: side.inward }));
      return moulding(stations, RAIL, side.index, side.beyond);
    });
  const posts = [-1, 1].flatMap((way) => {
    const next = side.shifted(way).beyond;
    if (plan.isWall(next.x, next.y)) return [];
    const along = 0.5 + way * 0.445;
    const heights = [0, roof.heightAt(side.position(along)) + 0.1];
    const stations = heights.map((height) => ({
      at: side.point(along, height),
      across: side.lengthwise,
      out: side.inward,
    }));
    return moulding(stations, POST, 0, side.beyond);
  });
  return [...rails, ...posts];
}

/** Walling from a lower outline up to the first roof, cut to follow the curves of them all. */
function infill(side: Side, roofs: Roof[], bottomAt: (along: number) => number, paint: Paint, inset = 0): Face[] {
  const halves = [0, 0.5].flatMap((start) =>
    roofs
      .flatMap((roof) => roof.stops(side.position(start), side.position(start + 0.5)))
      .map((share) => start + share / 2),
  );
  const posts = [...new Set(halves)]
    .sort((a, b) => a - b)
    .map((along) => {
      const bottom = bottomAt(along);
      return { along, bottom, top: Math.max(bottom, roofs[0].heightAt(side.position(along, inset))) };
    });
  return posts.slice(1).flatMap((to, i) => {
    const from = posts[i];
    if (from.top === from.bottom && to.top === to.bottom) return [];
    const outline = [
      [from.along, from.bottom],
      [to.along, to.bottom],
      [to.along, to.top],
      [from.along, from.top],
    ] as const;
    return [side.face(outline, paint, inset)];
  });
}
