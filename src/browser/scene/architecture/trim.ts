import { DOWN, type Face } from './face';
import { chamfered, moulding } from './moulding';
import { pier } from './pier';
import type { Plan } from './plan';
import { Roof } from './roof';
import { Side } from './side';
import { isFold, rib } from './vault';

const LINTEL = chamfered(0.085, 0.09);
const LOW_BEAM = chamfered(0.07, 0.05);

/** The stonework that a cell shares with its neighbours: on its north-west corner, and its north and west sides. */
export const trim = (plan: Plan, x: number, y: number): Face[] => [
  ...pier(plan, x, y),
  ...overEdge(plan, new Side(x, y, 0), y),
  ...overEdge(plan, new Side(x, y, 3), x),
];

function overEdge(plan: Plan, side: Side, line: number): Face[] {
  const { x, y, direction, beyond } = side;
  const spaces = [plan.space(x, y), plan.space(beyond.x, beyond.y)];
  if (spaces.includes('rock')) return [];
  const beam = (height: number, section: typeof LINTEL): Face[] =>
    moulding(
      [0, 1].map((along) => ({ at: side.point(along, height), across: side.inward, out: DOWN })),
      section,
      side.index,
    );
  const roofOver = (space: string): Roof =>
    spaces[0] === space ? new Roof(plan, x, y) : new Roof(plan, beyond.x, beyond.y);
  if (spaces.includes('low')) return beam(roofOver('low').spring + 0.02, LOW_BEAM);

  const { ribs } = plan.style;
  const hasDoor = plan.usable(x, y, direction) === 'door';
  const halves = [0, 0.5].map((start) => [side.position(start), side.position(start + 0.5)] as const);
  if (spaces.includes('corridor')) {
    const roof = roofOver('corridor');
    const hasArch = halves.some(([from, to], i) => (i === 0 ? plan.pier(from.x, from.y) : plan.pier(to.x, to.y)) > 0);
    return hasArch ? halves.flatMap(([from, to]) => rib(roof, from, to, ribs.slim)) : [];
  }

  const roof = roofOver('hall');
  const arches = halves.flatMap(([from, to]) => {
    if (!plan.level.setting.trim) return [];
    if (ribs.fold && isFold(roof, from, to)) return rib(roof, from, to, ribs.fold);
    const depth = roof.depth(from.x, from.y);
    const isLevel = depth === roof.depth(to.x, to.y);
    const isFlat = isLevel && depth === roof.curve.reach;
    if (line % 2 === 0) return isFlat || !isLevel ? rib(roof, from, to, ribs.great) : [];
    return isFlat && ribs.joist ? rib(roof, from, to, ribs.joist) : [];
  });
  return hasDoor ? [...beam(plan.gateHeight(x, y, direction) + 0.05, LINTEL), ...arches] : arches;
}
