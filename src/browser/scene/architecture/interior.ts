import { scatter } from '../../../core/content/scatter';
import { DIRECTIONS } from '../../../core/sim/direction';
import { type Face, type Paint, paintOf, UP } from './face';
import type { Fittings } from './fittings';
import { ground } from './ground';
import { hanger } from './hanger';
import { chamfered, moulding } from './moulding';
import { wallWithNiche } from './niche';
import type { Plan } from './plan';
import { Roof } from './roof';
import { Side } from './side';
import { skylight } from './skylight';
import { vault } from './vault';
import { bandedWall, bandsOver, cornice, wallTrim } from './wall-trim';

const LINTEL_HALF_WIDTH = 0.06;
const RAIL = chamfered(0.07, 0.03);
const POST = chamfered(0.085, 0.045);

/** All that is seen from within one open cell: floor or shaft, walls and roof. */
export function interior(plan: Plan, fittings: Fittings, x: number, y: number): Face[] {
  if (plan.isWall(x, y)) return [];
  const roof = new Roof(plan, x, y);
  const sides = DIRECTIONS.map((direction) => new Side(x, y, direction));
  const { ribs, isBroken } = plan.style;
  const groin = roof.space === 'hall' && plan.level.setting.trim ? ribs.fold : undefined;
  return [
    ...sides.flatMap((side) => wall(plan, fittings, roof, side)),
    ...ground(plan, sides),
    ...(fittings.hasSkylight(x, y) ? skylight(roof, sides, isBroken) : vault(roof, x, y, groin)),
    ...fittings.of(x, y).flatMap((fitting) => hanger(roof, fitting)),
  ];
}

function wall(plan: Plan, fittings: Fittings, roof: Roof, side: Side): Face[] {
  const { x, y, direction, beyond } = side;
  const space = plan.spaceBeside(x, y, direction);
  const top = plan.level.setting.trim && roof.space === 'hall' && space !== 'hall' ? cornice(plan, side) : [];
  if (space === 'rock') return [...top, ...bedrock(plan, fittings, roof, side)];
  const ashlar = paintOf('ashlar');
  const other = space === roof.space ? roof : new Roof(plan, beyond.x, beyond.y);
  const overhead =
    other === roof
      ? []
      : [...top, ...infill(side, [roof, other], (along) => other.heightAt(side.position(along)), ashlar)];
  if (plan.isWall(beyond.x, beyond.y)) {
    // Only the opening that it will leave looks breakable.
    const lower = roof.space === 'hall' ? other : roof;
    return [...overhead, ...framing(plan, lower, side), ...infill(side, [lower], () => 0, beyond)];
  }
  if (other !== roof) return overhead;
  if (space !== 'hall' || plan.usable(x, y, direction) !== 'door') return [];
  return infill(side, [roof], () => plan.gateHeight(x, y, direction), ashlar, LINTEL_HALF_WIDTH);
}

function bedrock(plan: Plan, fittings: Fittings, roof: Roof, side: Side): Face[] {
  const { beyond } = side;
  const hasOwnArt = plan.hasOwnArt(beyond);
  const paint = roof.space === 'hall' || hasOwnArt ? beyond : paintOf('lining', scatter(beyond.x, beyond.y));
  const ornament = fittings.dressing.on(side);
  const niched = ornament?.place === 'niche' && wallWithNiche(side, plan.style, ornament, roof.spring, paint);
  if (hasOwnArt || !plan.level.setting.trim) return niched || [side.rectangle(0, 1, 0, roof.spring, paint)];
  const stone = niched ? [...bandsOver(plan, side), ...niched] : bandedWall(plan, side, roof.spring, paint);
  return [...wallTrim(plan, side), ...stone];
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
    const heights = [0, roof.heightAt(side.position(along))];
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
  const posts = [...new Set(roofs.flatMap((roof) => roof.stopsAlong(side)))]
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
