import { scatter } from '../../../core/content/scatter';
import { between } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import { DOWN, DRESSED, type Face, flatFace, unit, type Vector } from './face';
import { chamfered, moulding, type Section } from './moulding';
import { depthsBetween, type Roof } from './roof';

/** Round a cell from its north-west corner, through the middles of its sides. */
const RIM = [0, 0, 0.5, 0, 1, 0, 1, 0.5, 1, 1, 0.5, 1, 0, 1, 0, 0.5];
const NUDGE = 1 / 16;
const GROIN_RIB = chamfered(0.05, 0.075);

const rimOf = (x: number, y: number): Position[] =>
  Array.from({ length: 8 }, (_, i) => ({ x: x + RIM[2 * i], y: y + RIM[2 * i + 1] }));

/** The roof over a cell. It can fold only on the lines from the centre to the rim, and a hall has ribs on its folds. */
export function vault(roof: Roof, x: number, y: number): Face[] {
  const centre = { x: x + 0.5, y: y + 0.5 };
  const rim = rimOf(x, y);
  const folds = rim.filter((end) => isFold(roof, centre, end));
  const panels =
    folds.length === 0 ? [rim.filter((_, i) => i % 2 === 0)] : rim.map((point, i) => [centre, point, rim[(i + 1) % 8]]);
  return [
    ...panels.flatMap((panel) => web(roof, panel, x, y)),
    ...(roof.space === 'hall' ? folds.flatMap((end) => rib(roof, end, centre, GROIN_RIB)) : []),
  ];
}

export function isFold(roof: Roof, from: Position, to: Position): boolean {
  const { x, y } = between(from, to, 0.5);
  const [dx, dy] = [(to.y - from.y) * NUDGE, (from.x - to.x) * NUDGE];
  return roof.depth(x + dx, y + dy) + roof.depth(x - dx, y - dy) !== 2 * roof.depth(x, y);
}

/** A rib under the roof, over a line along which the depth changes evenly. */
export function rib(roof: Roof, from: Position, to: Position, section: Section): Face[] {
  const [start, end] = [roof.depth(from.x, from.y), roof.depth(to.x, to.y)];
  if (start > end) return rib(roof, to, from, section);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const stations = roof.stops(from, to).map((share) => {
    const { x, y } = between(from, to, share);
    const depth = start + (end - start) * share;
    const slope = (roof.slope(depth) * (end - start)) / length;
    const at: Vector = [x, roof.height(depth), y];
    return { at, across: [dy, 0, -dx] as Vector, out: unit([dx * slope, -1, dy * slope]) };
  });
  return moulding(stations, section, start === end ? Math.min(from.x + from.y, to.x + to.y) : roof.arc(start));
}

/** The masonry over a panel that does not fold, in strips that follow the curve. */
function web(roof: Roof, panel: readonly Position[], cellX: number, cellY: number): Face[] {
  const mean = (axis: 'x' | 'y'): number => panel.reduce((sum, point) => sum + point[axis], 0) / panel.length;
  const [x, y] = [mean('x'), mean('y')];
  const dx = Math.round((roof.depth(x + NUDGE, y) - roof.depth(x, y)) / NUDGE);
  const dy = Math.round((roof.depth(x, y + NUDGE) - roof.depth(x, y)) / NUDGE);
  const paint = { material: 'vault', variant: scatter(dx === 0 ? cellX : cellY, 0) };
  if (dx === 0 && dy === 0) {
    const points = panel.map((point): Vector => [point.x, roof.heightAt(point), point.y]);
    return [flatFace(points, DOWN, roof.space === 'low' ? DRESSED : paint)];
  }

  const depthOf = (point: Position): number => roof.depth(point.x, point.y);
  const depths = depthsBetween(Math.min(...panel.map(depthOf)), Math.max(...panel.map(depthOf)));
  /** The ends of the panel's chord at one depth. */
  const chord = (depth: number): Position[] => {
    const crossings = panel.flatMap((from, i) => {
      const to = panel[(i + 1) % panel.length];
      const share = (depth - depthOf(from)) / (depthOf(to) - depthOf(from));
      return share >= 0 && share <= 1 ? [between(from, to, share)] : [];
    });
    crossings.sort((a, b) => (dx === 0 ? a.x - b.x : a.y - b.y));
    return [crossings[0], crossings[crossings.length - 1]];
  };
  const rows = depths.map((depth) => {
    const normal = unit([dx * roof.slope(depth), -1, dy * roof.slope(depth)]);
    const [height, v] = [roof.height(depth), roof.arc(depth)];
    return chord(depth).map((end) => ({
      at: [end.x, height, end.y] as Vector,
      normal,
      u: dx === 0 ? end.x : end.y,
      v,
      exposure: betweenRibs(dx === 0 ? end.x : end.y),
    }));
  });
  return rows.slice(1).map((row, i) => ({ corners: [...rows[i], row[1], row[0]], paint }));
}

/** Great arches stand on even grid lines, and shade the masonry beside them. */
const betweenRibs = (along: number): number => 1 - 0.34 * Math.abs((along % 2) - 1);
